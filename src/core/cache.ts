/** Keeps results by key. When it holds more than `most`, it starts afresh, since a resize goes through very many sizes. */
export class Cache<Key, Value> {
  private readonly known = new Map<Key, Value>();

  constructor(private readonly most: number) {}

  get(key: Key, make: () => Value): Value {
    if (!this.known.has(key)) {
      if (this.known.size > this.most) this.known.clear();
      this.known.set(key, make());
    }
    return this.known.get(key)!;
  }
}
