import { type BarredWord, ruleOf } from '../corpus/barred.js';
import { fold } from '../corpus/fold.js';
import { OFFENSIVE_WORDS } from '../corpus/offensive-words.js';
import type { Channel } from '../store/channels.js';
import { barredList, serverBarredList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { Lists } from './lists.js';

const MAX_WORDS = 1000;

/** The barred words of each channel and of each server. */
export class BarredLists extends Lists<BarredWord> {
  constructor(store: Store) {
    super(store, MAX_WORDS, (item) => fold(ruleOf(item).word));
  }

  /** What managers have barred in a server, or in any of some of its channels. */
  async across(server: string | null, channels: readonly Channel[]): Promise<BarredWord[]> {
    const names = channels.map(({ key }) => barredList(key));
    if (server !== null) names.push(serverBarredList(server));
    return (await Promise.all(names.map((name) => this.read(name)))).flat();
  }
}

/** Adds the built-in list, unless it is off in every channel. One that was never set up has it on. */
export function withOffensiveWords(
  barred: readonly BarredWord[],
  channels: readonly (Channel | undefined)[],
): readonly BarredWord[] {
  const isOff = channels.every((channel) => channel?.bars_offensive === 0);
  return isOff ? barred : [...barred, ...OFFENSIVE_WORDS];
}
