/** How many of the items from `start` to `end` pass the test, given that all which do come first. */
export function countWhile<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean,
  start = 0,
  end = items.length,
): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low - start;
}

/** A sorted list that loses its first item in constant time, which a long array does not. */
export class Queue<Item> {
  #items: Item[] = [];
  #start = 0;

  get size(): number {
    return this.#items.length - this.#start;
  }

  get last(): Item | undefined {
    return this.at(this.size - 1);
  }

  at(index: number): Item | undefined {
    return index < 0 || index >= this.size ? undefined : this.#items[this.#start + index];
  }

  countWhile(test: (item: Item) => boolean): number {
    return countWhile(this.#items, test, this.#start);
  }

  insert(item: Item, comesFirst: (other: Item) => boolean): void {
    if (this.size === 0 || comesFirst(this.last as Item)) this.#items.push(item);
    else this.#items.splice(this.#start + this.countWhile(comesFirst), 0, item);
  }

  shift(): Item | undefined {
    const first = this.at(0);
    if ((this.#start += 1) * 2 >= this.#items.length) [this.#items, this.#start] = [this.#items.slice(this.#start), 0];
    return first;
  }
}
