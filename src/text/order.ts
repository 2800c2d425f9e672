/** A key that sorts "Level 2" before "Level 10". */
function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

export function naturalOrder(first: string, second: string): number {
  const [a, b] = [naturalKey(first), naturalKey(second)];
  return a < b ? -1 : a > b ? 1 : first < second ? -1 : first > second ? 1 : 0;
}
