/** A key that sorts "Level 2" before "Level 10". */
function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

function byCodeUnits(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

export function naturalOrder(first: string, second: string): number {
  return byCodeUnits(naturalKey(first), naturalKey(second)) || byCodeUnits(first, second);
}
