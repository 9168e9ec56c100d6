import { LRUCache } from 'lru-cache';
import type { List } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { wording } from './wording.js';

const LISTS_HELD = 5000;
const UNWRITTEN: List = { version: '', items: [] };

export interface ListOwner {
  readonly name: string;
  readonly server: string;
}

/** Stored lists of one kind. An unchanged list is the same array each time, so it can key a cache. */
export class Lists<Item> {
  private readonly held = new LRUCache<string, List>({ max: LISTS_HELD });

  constructor(
    private readonly store: Store,
    private readonly limit: number,
    /** Items with the same identity are one item. */
    private readonly identityOf: (item: Item) => string,
  ) {}

  async read(name: string): Promise<readonly Item[]> {
    return (await this.refresh(name)).items as readonly Item[];
  }

  /** The list as it was last read, for when the store cannot say. */
  lastRead(name: string): readonly Item[] {
    return (this.held.get(name) ?? UNWRITTEN).items as readonly Item[];
  }

  /**
   * Puts each item in the list, or with none takes it out, and gives the items that were there.
   * It is one write, so all the changes are made or none.
   */
  async setAll(
    owner: ListOwner,
    changes: readonly (readonly [identity: string, item?: Item])[],
  ): Promise<(Item | undefined)[]> {
    for (;;) {
      const { version, items } = await this.refresh(owner.name);
      const list = new Map((items as Item[]).map((item) => [this.identityOf(item), item]));
      let isChanged = false;
      const replaced = changes.map(([identity, item]) => {
        const old = list.get(identity);
        if (JSON.stringify(old) === JSON.stringify(item)) return old;
        isChanged = true;
        list.delete(identity);
        if (item !== undefined) list.set(identity, item);
        return old;
      });
      if (!isChanged) return replaced;
      if (list.size > this.limit) throw new UserError(wording.listFull(this.limit));
      if (await this.store.writeList(owner, { version, items: [...list.values()] }))
        return replaced;
    }
  }

  private async refresh(name: string): Promise<List> {
    const before = this.held.get(name) ?? UNWRITTEN;
    const read = (await this.store.readList(name, before.version)) ?? before;
    const held = this.held.get(name);
    if (held?.version === read.version) return held;
    if (read !== UNWRITTEN) this.held.set(name, read);
    return read;
  }
}
