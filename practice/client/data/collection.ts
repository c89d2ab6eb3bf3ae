/** A Map that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(id: string | null | undefined): T | undefined {
    return this.#entries.get(id ?? "");
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }

  delete(id: string): void {
    this.#entries.delete(id);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(change: (value: T) => U): U[] {
    return this.contents.map(change);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
}
