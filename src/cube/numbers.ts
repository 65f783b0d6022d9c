// Arithmetic over short lists.

export function range(length: number): number[] {
  return [...Array(length).keys()];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Of two in the middle, the higher. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function lowerMedian(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b).at(Math.floor((values.length - 1) / 2));
}

export function indexOfLeast(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  return items[indexOfLeast(items.map(costOf))];
}

/** Of equally common items, the one that comes first. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** Every order of the items, starting with the given one. */
export function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, at) => permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}
