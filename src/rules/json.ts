type Fields = Readonly<Record<string, unknown>>;

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isSame(a[index], b[index])) return false;
  return true;
}

/** Deep equality of JSON values, in which a missing field equals an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && isSameList(a, b);
  for (const key in a) if (!isSame((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if (!(key in a) && (b as Fields)[key] !== undefined) return false;
  return true;
}

/** Copies the fields that have a value. Events and views are mostly fields that have none. */
export function assignDefined<T extends object, S extends object>(target: T, source: S): T & S {
  for (const key in source) if (source[key] !== undefined) (target as Partial<S>)[key] = source[key];
  return target as T & S;
}
