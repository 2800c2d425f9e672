// Loaded into the program under test. It marks what goes to standard error, which a pty would mix up with the picture.
const { writeSync } = require('node:fs');

if (require('node:worker_threads').isMainThread && process.stderr.isTTY) {
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = (text, ...rest) => write(`\x1b]777;error\x07${text}`, ...rest);
  process.on('warning', ({ name }) => writeSync(1, `\x1b]777;${name}\x07`));
}
