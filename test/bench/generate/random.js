/** A seeded source of choices (Lehmer's generator), so that every machine measures the same files. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    pick: (items) => items[below(items.length)],
    /** `count` different items. */
    take(items, count) {
      const rest = [...items];
      return Array.from({ length: count }, () => rest.splice(below(rest.length), 1)[0]);
    },
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
