type Fields = Readonly<Record<string, unknown>>;

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isSame(a[index], b[index])) return false;
  return true;
}

export function countDefined(fields: Fields): number {
  let count = 0;
  for (const key in fields) if (fields[key] !== undefined) count++;
  return count;
}

/** Looking a field up in the other object is what takes the time, so the empty ones are only counted. */
function hasSameFields(a: Fields, b: Fields): boolean {
  let defined = 0;
  for (const key in a) {
    if (a[key] === undefined) continue;
    if (!isSame(a[key], b[key])) return false;
    defined++;
  }
  return defined === countDefined(b);
}

/** Deep equality of JSON values, in which a missing field equals an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && isSameList(a, b);
  return hasSameFields(a as Fields, b as Fields);
}

/** Copies the fields that have a value. Events and views are mostly fields that have none. */
export function assignDefined<T extends object, S extends object>(target: T, source: S): T & S {
  for (const key in source) if (source[key] !== undefined) (target as Partial<S>)[key] = source[key];
  return target as T & S;
}
