/** The items with equal keys, in order. A key may be any JSON data: look a group up by `groupKey`. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = groupKey(keyOf(item));
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const groupKey = (key: unknown): string => JSON.stringify(key);
