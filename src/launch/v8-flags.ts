/** Each flag with its usual value, and with the one that suits a program which draws frames. */
const FLAGS: { name: string; usual: number; forScreen: number }[] = [
  // A frame's garbage dies young. A nursery that stays small keeps memory flat and collections short.
  { name: 'semi-space-growth-factor', usual: 2, forScreen: 1 },
];
// Node 20 would take minutes to optimise code that runs once for each key. Later ones have no such flag.
if (process.version.startsWith('v20.')) FLAGS.push({ name: 'interrupt-budget', usual: 66 * 1024, forScreen: 20_000 });

let isTuned = false;

function setFlags(use: 'usual' | 'forScreen'): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  for (const flag of FLAGS) setFlagsFromString(`--${flag.name}=${flag[use]}`);
}

export function tuneForScreen(): void {
  isTuned = true;
  setFlags('forScreen');
}

/** For reading or writing a code cache, which fits only a V8 whose flags are the same. */
export function withUsualFlags<Result>(work: () => Result): Result {
  if (!isTuned) return work();
  setFlags('usual');
  const result = work();
  setFlags('forScreen');
  return result;
}
