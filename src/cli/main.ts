import { describeCrash } from '../storage/crash';
import { Failure } from './failure';

function fail(error: unknown): void {
  const message = error instanceof Failure ? error.message : describeCrash(error);
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  // Watchers or the speaker may be open by now, and would keep the program alive.
  process.stderr.write(`${message}\n`, () => process.exit());
}

async function main(words: string[]): Promise<void> {
  // Loading yargs takes longer than all the rest, and the bare menu has no use for it.
  if (words.length === 0) (require('./menu') as typeof import('./menu')).menu();
  else await (require('./commands') as typeof import('./commands')).runCommand(words);
}

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));
process.stderr.on('error', () => process.exit(process.exitCode || 1));
// Past a limit on file sizes a write fails like any other. Our libraries would turn the signal into a sudden end.
process.on('SIGXFSZ', () => undefined);

main(process.argv.slice(2)).catch(fail);
