type Fields = Readonly<Record<string, unknown>>;

/** Deep equality of JSON values, in which a missing field equals an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && areAlike(a, b, isSame);
  const one = a as Fields;
  const other = b as Fields;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && one[key] === undefined) return false;
  return true;
}

/** Whether two lists hold items that are alike, by default the very same ones. */
export function areAlike(a: readonly unknown[], b: readonly unknown[], isLike = Object.is): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isLike(a[index], b[index])) return false;
  return true;
}

/** The fields that have a value, so that spreading them overwrites nothing with undefined. */
export function defined<T extends object>(fields: T): Partial<T> {
  return merged(fields);
}

/** One object with the fields of these that have a value. A later part's field replaces an earlier one's. */
export function merged<T extends object>(first: T, ...others: readonly (Partial<T> | undefined)[]): T {
  const all = {} as T;
  for (const part of [first, ...others] as T[]) {
    for (const key in part) if (part[key] !== undefined) all[key] = part[key];
  }
  return all;
}

/** The fields of `source` that `shape` also has, where they have a value. */
export function pick<T extends object, S extends object>(source: T, shape: S): Partial<Pick<T, keyof S & keyof T>> {
  const picked: Partial<T> = {};
  for (const key of Object.keys(shape) as (keyof T)[]) if (source[key] !== undefined) picked[key] = source[key];
  return picked;
}

/** Freezes a value and all that it holds. A part that is frozen already is passed over, so shared parts cost nothing. */
export function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}
