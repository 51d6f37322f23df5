import { isSame } from "../../rules/json.ts";
import type { View } from "./types.ts";

type Item = { readonly id: string };
type Fields = Record<string, unknown>;

/** The fields of a view that are patched item by item. */
const LISTS = ["characters", "rolls"] as const;
type ListField = (typeof LISTS)[number];

/** Applied in this order. */
export interface ListPatch<T extends Item = Item> {
  /** The ids of the items to remove. */
  readonly drop?: readonly string[];
  /** The items to insert, one after the other. */
  readonly add?: readonly (readonly [index: number, item: T])[];
  /** New values for fields of the item with this id. Null removes a field. */
  readonly change?: readonly (Item & { readonly [K in keyof T]?: T[K] | null })[];
}

/** What changed between two views: a `ListPatch` for `characters` and `rolls`, and a new value for any other field. */
export type Patch<V extends View = View> = {
  readonly [K in keyof V]?: K extends ListField ? ListPatch<V[K][number]> : V[K];
};

function changedFields(before: Fields, after: Fields & Item): Item | undefined {
  const changed: Fields & Item = { id: after.id };
  for (const key in after) if (after[key] !== undefined && !isSame(before[key], after[key])) changed[key] = after[key];
  for (const key in before) if (before[key] !== undefined && after[key] === undefined) changed[key] = null;
  return Object.keys(changed).length > 1 ? changed : undefined;
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function placeOf(items: readonly Item[], id: string, from: number): number {
  return items.findIndex((item, index) => index >= from && item.id === id);
}

function diffList(before: readonly Item[], after: readonly Item[]): ListPatch | undefined {
  const drop: string[] = [];
  const add: [number, Item][] = [];
  const change: Item[] = [];
  let next = 0;
  for (let index = 0; index < after.length; index++) {
    const item = after[index] as Item;
    // One that has moved up the list is dropped, and added again.
    const place = before[next] === item ? next : placeOf(before, item.id, next);
    const old = before[place];
    if (!old) {
      add.push([index, item]);
      continue;
    }
    if (place > next) drop.push(...before.slice(next, place).map(({ id }) => id));
    next = place + 1;
    const fields = old === item ? undefined : changedFields(old, item);
    if (fields) change.push(fields);
  }
  drop.push(...before.slice(next).map(({ id }) => id));
  if (drop.length + add.length + change.length === 0) return undefined;
  return { drop: unlessEmpty(drop), add: unlessEmpty(add), change: unlessEmpty(change) };
}

/** Undefined when the two views say the same, so that a secret change sends a player nothing at all. */
export function diffViews<V extends View>(before: V, after: V): Patch<V> | undefined {
  let patch: Fields | undefined;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (old === value) continue;
    const isList = key === "characters" || key === "rolls";
    const changed = isList ? diffList(old as Item[], value as Item[]) : isSame(old, value) ? undefined : value;
    if (changed === undefined) continue;
    patch ??= {};
    patch[key] = changed;
  }
  return patch as Patch<V> | undefined;
}

function patchList(items: readonly Item[], { drop = [], add = [], change = [] }: ListPatch): Item[] {
  const list = items.filter((item) => !drop.includes(item.id));
  for (const [index, item] of add) list.splice(index, 0, item);
  return list.map((item) => {
    const fields = change.find(({ id }) => id === item.id);
    if (!fields) return item;
    return Object.fromEntries(Object.entries({ ...item, ...fields }).filter(([, value]) => value !== null)) as Item;
  });
}

/** The view that a patch leads to. The one given is not changed. */
export function applyPatch<V extends View>(view: V, patch: Patch<NoInfer<V>>): V {
  const next: Fields = { ...view, ...patch };
  for (const key of LISTS) {
    if (key in patch) next[key] = patchList(view[key], patch[key] as ListPatch);
  }
  return next as V;
}
