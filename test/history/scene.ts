import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openHistory, openMemoryHistory } from '../../src/history/open.js';
import { loadAnalyser } from '../../src/models/load.js';
import { secret } from '../store/engines.js';

export const log = pino({ level: 'silent' });
export const general = { server: 'guild', channel: 'general' };

export const said = (id, text, extra = {}) => ({
  ...general,
  id: String(id),
  author: 'tanuki',
  text,
  markup: 'discord',
  time: 1000 * Number(id),
  ...extra,
});

/** A platform's own record of its channels, read three messages a page. */
export class Source {
  platform = 'test';
  account = 'bot';
  messages = [];
  /** By channel or thread. */
  obstacles = new Map();
  removedFrom = new Set();
  /** Messages before this id are hidden, as on Slack's free plan. */
  horizon = 0;
  requests = [];
  /** Runs between fetching a page and handing it over. It may return another. */
  intercept = async (_place, _cursor, page) => page;

  serves = () => true;
  wasRemovedFrom = (server) => this.removedFrom.has(server);
  obstacle = async ({ channel, thread }) =>
    this.obstacles.get(channel) ?? this.obstacles.get(thread);

  async threads({ channel }) {
    const threads = this.messages
      .filter((message) => message.channel === channel)
      .map(({ thread }) => thread);
    return [...new Set(threads)].filter((thread) => Number(thread) >= this.horizon);
  }

  async page(place, { cursor }) {
    const { channel, thread } = place;
    this.requests.push(`${thread ?? channel} ${cursor ?? 'top'}`);
    if (this.obstacles.get(thread) === 'gone') throw new Error('Unknown thread');
    // As on Discord, a missing permission looks like an empty channel.
    const all = (this.obstacles.has(channel) ? [] : this.messages)
      .filter((message) => message.channel === channel && message.thread === thread)
      .filter(
        ({ id }) => Number(thread ?? id) >= this.horizon && Number(id) < Number(cursor ?? Infinity),
      )
      .sort((a, b) => b.id - a.id);
    const messages = all.slice(0, 3);
    const next = all.length >= 3 ? messages[2].id : undefined;
    const olderHidden = this.horizon > 0 && thread === undefined && next === undefined;
    return this.intercept(place, cursor, { messages, threads: [], cursor: next, olderHidden });
  }

  remove(...ids) {
    this.messages = this.messages.filter(({ id }) => !ids.map(String).includes(id));
  }
}

/** A history attached to a source: in memory, or in the given database. */
export async function scene({ source = new Source(), database, post, ...options } = {}) {
  // Many tests hold back every page, and then look at what is answered meanwhile.
  const common = { analyser: loadAnalyser(), log, firstPageMs: 1, ...options };
  const history = await (database
    ? openHistory({ ...common, database, secret })
    : openMemoryHistory(common));
  onTestFinished(() => history.close());
  return attached(history, source, post);
}

export function attached(history, source = new Source(), post = undefined) {
  history.attach(source, post);
  const observe = (event) => history.observe('test', event);
  const controls = (member = 'manager', place = general) => history.controls('test', place, member);
  const view = (place = general) => history.view('test', place);
  return {
    history,
    source,
    observe,
    controls,
    view,
    hear: (message) => observe({ kind: 'message', message }),
    texts: async (place = general) => textsIn((await view(place)).corpus),
    async learn(place = general) {
      await controls('manager', place).learn('en');
      await history.idle();
    },
    async reconnect() {
      await observe({ kind: 'connected', resumed: false });
      await history.idle();
    },
  };
}

/** Every message of a corpus, without its white space, sorted. */
export function textsIn({ stream }) {
  const texts = [];
  for (let message = 0; message < stream.now().messages; message++) {
    if (stream.isRemoved(message)) continue;
    let text = '';
    for (let at = stream.startOf(message) + 1; at < stream.endOf(message); at++) {
      text += stream.vocabulary.surfaceOf(stream.formAt(at));
    }
    texts.push(text);
  }
  return texts.sort();
}

/** A promise that the test resolves. */
export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
