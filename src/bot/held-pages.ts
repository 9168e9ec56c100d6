import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Corpus } from '../corpus/corpus.js';
import type { ChannelView, Reach } from '../history/channel-view.js';
import type { Request } from './command.js';
import type { Block, Button, Values } from './reply.js';

const HELD_MS = 15 * 60 * 1000;
const HELD_CHARACTERS = 8_000_000;

/** A reply, laid out. */
export interface Pages {
  readonly pages: readonly Block[][];
  readonly buttons: readonly Button[];
  readonly private: boolean;
  /** The values that give this reply again. */
  readonly values: Values;
  /** The command changed something, so it is not run again to turn a page. */
  readonly heldOnly: boolean;
  /** The members whose words it singles out. Only they see it without their consent. */
  readonly imitated: readonly string[];
}

/** The state of the history behind an answer. Edits, erasures and barred words change it. */
export interface Basis {
  readonly corpus: WeakRef<Corpus>;
  readonly state: string;
  readonly reach: Reach;
}

export function basisOf(
  { corpus, barredWords, sharedFrom }: ChannelView,
  reach: Reach = 'channel',
): Basis {
  const state = JSON.stringify([corpus.erasures, barredWords, sharedFrom]);
  return { corpus: new WeakRef(corpus), state, reach };
}

export function isCurrent({ corpus, state }: Basis, view: ChannelView): boolean {
  return corpus.deref() === view.corpus && state === basisOf(view).state;
}

/**
 * Answers made from history, so that their pages stay the same while the channel talks on. None
 * is given out once a message of its channel has been edited or erased, a word barred, a
 * channel taken out of sharing or a member's consent withdrawn. A manager's answers are held too,
 * with no basis.
 */
export class HeldPages {
  private readonly held = new LRUCache<string, { pages: Pages; basis?: Basis }>({
    ttl: HELD_MS,
    ttlAutopurge: true,
    maxSize: HELD_CHARACTERS,
    sizeCalculation: ({ pages }) => pages.pages.flat().reduce((sum, it) => sum + sizeOf(it), 1),
  });

  hold(pages: Pages, basis: Basis | undefined): string {
    const key = randomBytes(6).toString('base64url');
    this.held.set(key, { pages, basis });
    return key;
  }

  async find(key: string, { history, caller }: Request): Promise<Pages | undefined> {
    const found = this.held.get(key);
    if (!found) return undefined;
    const { basis, pages } = found;
    if (!basis) return pages;
    const view = await history(undefined, basis.reach);
    const others = pages.imitated.filter((member) => member !== caller.id);
    const consents = await Promise.all(others.map((member) => view.allowsImitation(member)));
    if (isCurrent(basis, view)) return consents.every(Boolean) ? pages : undefined;
    this.held.delete(key);
    return undefined;
  }
}

function sizeOf(block: Block): number {
  return 'bytes' in block ? block.bytes.length : JSON.stringify(block).length;
}
