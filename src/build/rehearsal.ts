// Loaded into the program while the build rehearses a start. It takes pipes for a terminal, and ends after its keys.
const KEY_MS = 5;

const keys = [...JSON.parse(process.env.DISKETTE_REHEARSAL!), '\x03'] as string[];

function pressNext(): void {
  process.stdin.emit('data', keys.shift());
  if (keys.length) setTimeout(pressNext, KEY_MS);
}

Object.assign(process.stdout, { isTTY: true });
Object.assign(process.stdin, {
  isTTY: true,
  setRawMode(isRaw: boolean) {
    if (isRaw) setTimeout(pressNext, KEY_MS);
    return process.stdin;
  },
});
