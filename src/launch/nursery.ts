let isSmall = false;

function setGrowth(factor: number): void {
  (require('node:v8') as typeof import('node:v8')).setFlagsFromString(`--semi-space-growth-factor=${factor}`);
}

/** A frame's garbage dies young. A nursery that stays small keeps memory flat and collections short. */
export function keepNurserySmall(): void {
  isSmall = true;
  setGrowth(1);
}

/** For reading or writing a code cache, which fits only a V8 whose flags are the same. */
export function withUsualFlags<Result>(work: () => Result): Result {
  if (!isSmall) return work();
  setGrowth(2);
  const result = work();
  setGrowth(1);
  return result;
}
