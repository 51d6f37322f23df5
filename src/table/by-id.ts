// Characters, rolls and foes are kept in lists, and found by their ids.

interface Item {
  readonly id: string;
}

/** A list longer than this is looked up in an index. The retired make a table's characters such a list. */
const SHORT = 100;

const indexes = new WeakMap<readonly Item[], ReadonlyMap<string, number>>();

function placeIn(items: readonly Item[], id: string): number {
  if (items.length > SHORT) {
    const index = indexes.get(items) ?? new Map(items.map((item, place) => [item.id, place]));
    indexes.set(items, index);
    return index.get(id) ?? -1;
  }
  // From the end, where the open rolls are.
  let place = items.length - 1;
  while (place >= 0 && items[place]?.id !== id) place--;
  return place;
}

export function byId<T extends Item>(items: readonly T[], id: string | undefined): T | undefined {
  const place = id === undefined ? -1 : placeIn(items, id);
  return place < 0 ? undefined : items[place];
}

/** For an id that the log guarantees. It throws only on a damaged log. */
export function mustFind<T extends Item>(items: readonly T[], id: string): T {
  const item = byId(items, id);
  if (!item) throw new Error(`The log names "${id}", which is not at the table`);
  return item;
}

/** Like `mustFind`, it throws only on a damaged log. */
export function mustBeNew(items: readonly Item[], id: string): void {
  if (byId(items, id)) throw new Error(`The log adds "${id}", which is already at the table`);
}

/** `next` has the ids of `items` in the same places, and so can use the same index. */
function indexedLike<T extends Item>(items: readonly T[], next: T[]): T[] {
  const index = items.length > SHORT && indexes.get(items);
  if (index) indexes.set(next, index);
  return next;
}

export function replaced<T extends Item>(items: readonly T[], id: string, change: (item: T) => T): T[] {
  const item = change(mustFind(items, id));
  const next = items.with(placeIn(items, id), item);
  return item.id === id ? indexedLike(items, next) : next;
}

/** `change` must keep each item's id. */
export function allReplaced<T extends Item>(items: readonly T[], change: (item: T) => T): T[] {
  return indexedLike(items, items.map(change));
}
