/** V8 keeps a longer slice as a view into its text, so as a key it would hold all of that in memory. */
export const LONGEST_COPIED_SLICE = 12;

/**
 * Remembers results by a short string, and starts afresh when it is full. It serves loops that run
 * for each word, where the bookkeeping of an LRU cache would cost more than the rare refill.
 */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();

  constructor(
    private readonly maxSize: number,
    private readonly maxKeyLength = LONGEST_COPIED_SLICE,
  ) {}

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** Returns the value, whether or not it is kept. */
  set(key: string, value: Value): Value {
    if (key.length > this.maxKeyLength) return value;
    if (this.values.size === this.maxSize) this.values.clear();
    this.values.set(key, value);
    return value;
  }
}

/** Makes one value for each object when it is first asked for, and keeps it as long as that lives. */
export function oncePer<Key extends object, Value extends object | string>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      value = make(key);
      values.set(key, value);
    }
    return value;
  };
}
