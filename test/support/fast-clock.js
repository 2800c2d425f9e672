// Loaded into the program under test, so that tests need not sit through a game's slow moments.
const SPEED = 5;
const { hrtime } = process;
const { setTimeout } = globalThis;

process.hrtime = Object.assign(
  () => {
    const nanoseconds = hrtime.bigint() * BigInt(SPEED);
    return [Number(nanoseconds / 10n ** 9n), Number(nanoseconds % 10n ** 9n)];
  },
  { bigint: hrtime.bigint },
);
globalThis.setTimeout = (then, ms) => setTimeout(then, ms / SPEED);
