/** Some fields of an object, in a fixed order. What is missing is null, as JSON would have it. */
export function valuesOf<T extends object>(object: T | undefined, ...keys: (keyof T)[]): unknown[] {
  return keys.map((key) => object?.[key] ?? null);
}
