const MOST_CHARACTERS = 20_000;

/** Holds back whatever is written to standard error, such as Node's warnings. Returns the way to let it out. */
export function holdStandardError(): () => void {
  const { stderr } = process;
  if (!stderr.isTTY) return () => undefined;
  const { write } = stderr;
  let held = '';
  stderr.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (held.length < MOST_CHARACTERS) held += text.toString();
    const whenWritten = rest.at(-1);
    if (typeof whenWritten === 'function') process.nextTick(whenWritten);
    return true;
  };
  return () => {
    stderr.write = write;
    if (held) stderr.write(held);
  };
}
