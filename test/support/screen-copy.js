// Loaded into the program under test on Windows. What it writes to the console also goes to a file.
const { appendFileSync } = require('node:fs');

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text, ...rest) => {
  const result = write(text, ...rest);
  appendFileSync('screen.txt', text);
  return result;
};
