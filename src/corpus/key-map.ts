const PAGE = 64;
/** A page, and its entry in the map. */
const BYTES_PER_PAGE = 8 * PAGE + 100;

/**
 * A map of whole numbers whose keys mostly count upward. Neighbouring keys share a page, since a
 * Map with an entry for each would stop the bot to rehash millions.
 */
export class KeyMap {
  private readonly pages = new Map<number, (number | undefined)[]>();

  get(key: number): number | undefined {
    return this.pages.get(Math.floor(key / PAGE))?.[key & (PAGE - 1)];
  }

  set(key: number, value: number): void {
    let page = this.pages.get(Math.floor(key / PAGE));
    if (!page) {
      page = new Array(PAGE);
      this.pages.set(Math.floor(key / PAGE), page);
    }
    page[key & (PAGE - 1)] = value;
  }

  get bytes(): number {
    return this.pages.size * BYTES_PER_PAGE;
  }
}
