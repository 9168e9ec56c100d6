import type { Values } from '../../test/stand-ins/stand-in.js';
import type { Room } from '../../test/stand-ins/world.js';
import { Community, type Platform, platformNames, until } from '../support/community.js';
import { duration, whole } from '../support/figures.js';
import { coinedWord, textOfLength } from '../support/messages.js';
import { scratchFile } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { timed, warmMedian } from '../support/statistics.js';

type Actions = Record<string, () => Promise<unknown>>;

const SIZES = {
  small: { characters: 30, messages: 1000 },
  large: { characters: 2000, messages: 100_000 },
};

async function repeatable(community: Community, room: Room, text: string): Promise<Actions> {
  const { chat, admin } = community;
  const ask = (name: string, values?: Values) => () => community.ask(room, name, values);
  const [sentence, ngrams] = [await ask('markov generate')(), await ask('ngram')()];
  const post = chat.say(room, admin, text);
  return {
    '`/tag`': ask('tag', { text }),
    '`/tag view:reading`': ask('tag', { text, view: 'reading' }),
    '`/tag view:phrases`': ask('tag', { text, view: 'phrases' }),
    '`/tag view:school`': ask('tag', { text, view: 'school' }),
    '`/tag view:detail`': ask('tag', { text, view: 'detail' }),
    '`/tag nbest:5`': ask('tag', { text, nbest: 5 }),
    '`/tag model:hmm`': ask('tag', { text, model: 'hmm' }),
    'The message action': () => chat.messageAction(post, admin),
    '`/ngram` of a text': ask('ngram', { text }),
    '`/ngram` of the history': ask('ngram'),
    '`/ngram sort:collocation`': ask('ngram', { n: 2, unit: 'word', sort: 'collocation' }),
    '`/ngram word:`': ask('ngram', { unit: 'word', word: '今日' }),
    '`/ngram pos:content`': ask('ngram', { pos: 'content' }),
    '`/ngram unit:reading`': ask('ngram', { unit: 'reading' }),
    '`/ngram sort:trend`': ask('ngram', { sort: 'trend' }),
    '`/ngram view:cloud`': ask('ngram', { view: 'cloud' }),
    '`/markov digest`': ask('markov digest'),
    '`/senryu check`': ask('senryu check', { text: text.slice(0, 200) }),
    '`/senryu rank`': ask('senryu rank'),
    'The Chart button, which counts again': () => chat.press(ngrams, /Chart/, admin),
    'The CSV button': () => chat.press(ngrams, /CSV/, admin),
    '`/markov generate`': ask('markov generate'),
    '`/markov generate word:`': ask('markov generate', { word: '今日' }),
    '`/markov generate form:haiku`': ask('markov generate', { form: 'haiku' }),
    'The Why? button': () => chat.press(sentence, /Why/, admin),
    '`/markov next`': ask('markov next', { text: '今日は' }),
    '`/markov prob`': ask('markov prob', { text }),
    '`/markov stats`': ask('markov stats'),
    '`/dict suggest`': () => chat.command(room, admin, 'dict suggest'),
  };
}

/** These change something, or have a cool-down, so each is timed once. */
function singular(community: Community, room: Room): Actions {
  const { chat, admin, members } = community;
  return {
    async 'A reply to a mention'() {
      const before = chat.posted.length;
      chat.say(room, admin, `<@${chat.bot.id}> 今日はどう？`);
      await until(() => chat.posted.length > before);
    },
    '`/markov block`': () => chat.command(room, admin, 'markov block', { word: '映画' }),
    '`/markov optout`': () => chat.command(room, members[0], 'markov optout'),
    '`/dict add`': () => chat.command(room, admin, 'dict add', { word: coinedWord(0) }),
    '`/markov forget`, confirmed': async () =>
      chat.press(await chat.command(room, admin, 'markov forget'), /Erase/, admin),
  };
}

async function timeAll(
  platform: Platform,
  text: string,
  count: number,
): Promise<Map<string, number>> {
  const community = await Community.open(platform);
  const room = community.channelOf(count);
  // A trend and a digest are of the last week.
  for (let left = Math.ceil(count / 50); left > 0; left--) {
    community.chat.fill(room, [{ ...community.nextPost(), time: Date.now() - 1000 * left }]);
  }
  await community.startBot(scratchFile(`platforms-${platform}-${text.length}.db`));
  const spans = new Map([
    ['`/markov learn`, to the end', await timed(() => community.learn(room))],
  ]);
  for (const [name, act] of Object.entries(await repeatable(community, room, text))) {
    spans.set(name, await warmMedian(act, 150));
  }
  for (const [name, act] of Object.entries(singular(community, room))) {
    spans.set(name, await timed(act));
  }
  await community.close();
  return spans;
}

export async function* platforms(scale: number): AsyncIterable<Row> {
  const rows = new Map<string, Row>();
  for (const platform of platformNames) {
    for (const { characters, messages } of Object.values(SIZES)) {
      const count = Math.max(SIZES.small.messages, messages * scale);
      const column = `${platform}: ${whole(characters)} characters, ${whole(count)} messages`;
      for (const [Work, ms] of await timeAll(platform, textOfLength(characters), count)) {
        rows.set(Work, { Work, ...rows.get(Work), [column]: duration(ms) });
      }
    }
  }
  yield* rows.values();
}
