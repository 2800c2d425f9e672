export type Values = Record<string, string | number>;

/** A text for the screen. Each `{name}` in it stands for that value. */
export function t(english: string, values: Values = {}): string {
  return english.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
