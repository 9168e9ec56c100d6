import { Community, platformNames, until } from '../support/community.js';
import { duration, whole } from '../support/figures.js';
import { textOfLength } from '../support/messages.js';
import { scratchFile } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { timed, warmMedian } from '../support/statistics.js';

/** From the call to the upload's arrival. */
export async function* pictures(scale: number): AsyncIterable<Row> {
  const text = textOfLength(30 * Math.ceil(scale));
  const count = 20_000 * scale;
  for (const Platform of platformNames) {
    const community = await Community.open(Platform);
    const { chat, admin } = community;
    const room = community.channelOf(count);
    await community.startBot(scratchFile(`pictures-${Platform}-${count}.db`));
    await community.learn(room);
    const ngrams = await community.ask(room, 'ngram', { text });
    const [ofText, ofChannel] = [`${text.length} characters`, `${whole(count)} messages`];
    const calls: Record<string, () => Promise<unknown>> = {
      [`Lattice, ${ofText}`]: () => community.ask(room, 'tag', { text, view: 'lattice' }),
      [`Transitions, ${ofText}`]: () => community.ask(room, 'markov graph', { text }),
      [`Transitions, ${ofChannel}`]: () => community.ask(room, 'markov graph'),
      [`Bar chart, ${ofText}`]: () => chat.press(ngrams, /Chart/, admin),
    };
    for (const [Picture, call] of Object.entries(calls)) {
      const draw = async (): Promise<void> => {
        const before = chat.uploads.length;
        await call();
        await until(() => chat.uploads.length > before);
      };
      const First = duration(await timed(draw));
      const ms = await warmMedian(draw, 600);
      yield { Picture, Platform, First, Warm: duration(ms) };
    }
    await community.close();
  }
}
