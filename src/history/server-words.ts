import type { Analyser } from '../analyser/analyser.js';
import type { UserWord } from '../analyser/dictionary/user-word.js';
import { wordList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { inSlices } from '../support/work.js';
import { addingNamedWords } from './cache/model-name.js';
import { Lists } from './lists.js';
import { orStoreBusy } from './store-outage.js';

const MAX_WORDS = 5000;
/** `/tag` needs no store, so it does not wait long for one. */
const TIMEOUT_MS = 750;

/** Each server's own words, and the analysers that know them. */
export class ServerWords extends Lists<UserWord> {
  private readonly analysers = new WeakMap<
    readonly UserWord[],
    WeakMap<Analyser, Promise<Analyser>>
  >();

  constructor(store: Store) {
    super(store, MAX_WORDS, ({ word }) => word);
  }

  /** Changes only with the words. While the store is unavailable, it has the words last read. */
  async analyser(server: string, base: Analyser): Promise<Analyser> {
    const name = wordList(server);
    const words = await orStoreBusy(this.read(name), TIMEOUT_MS).catch(() => this.lastRead(name));
    if (words.length === 0) return base;
    const byBase = this.analysers.get(words) ?? new WeakMap();
    this.analysers.set(words, byBase);
    const analyser = byBase.get(base) ?? inSlices(addingNamedWords(base, words));
    byBase.set(base, analyser);
    return analyser;
  }
}
