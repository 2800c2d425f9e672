import { describeCrash } from '../storage/crash';
import { Failure } from './failure';

/** The command that runs, unless it has failed. The launcher adds each one's code to its cache once. */
export let commandName: string | undefined;

function fail(error: unknown): void {
  commandName = undefined;
  const message = error instanceof Failure ? error.message : describeCrash(error);
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  // Watchers or the speaker may be open by now, and would keep the program alive.
  process.stderr.write(`${message}\n`, () => process.exit());
}

async function main(words: string[]): Promise<void> {
  // Loading yargs takes longer than all the rest, and the bare menu has no use for it.
  if (words.length === 0) {
    commandName = 'menu';
    return (require('./menu') as typeof import('./menu')).menu();
  }
  const command = (require('./commands') as typeof import('./commands')).parseCommand(words);
  commandName = command?.name;
  await command?.run();
}

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));
process.stderr.on('error', () => process.exit(process.exitCode || 1));
// Past a limit on file sizes a write fails like any other. Our libraries would turn the signal into a sudden end.
process.on('SIGXFSZ', () => undefined);

main(process.argv.slice(2)).catch(fail);
