#!/usr/bin/env node
import { Failure } from './failure';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1),
);

try {
  const words = process.argv.slice(2);
  // Loading yargs takes longer than all the rest, and the bare menu has no use for it.
  if (words.length === 0) (require('./play') as typeof import('./play')).play({});
  else (require('./commands') as typeof import('./commands')).runCommand(words);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  // Watchers or the speaker may be open by now, and would keep the program alive.
  process.stderr.write(`${error.message}\n`, () => process.exit());
  process.exitCode = error.exitCode;
}
