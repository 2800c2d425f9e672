import type { spawn as Spawn } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { isInArchive } from '../../levels/disk/library';
import { shownCause } from '../../storage/files';
import { t } from '../../text/language';
import type { App } from '../ui/app';
import { editorCommand } from './editor-command';

export interface Place {
  path: string;
  line: number;
}

const VARIABLES = ['VISUAL', 'EDITOR'];

/** Resolves to what went wrong, if anything. */
function run([program, ...words]: string[], variable: string): Promise<string | undefined> {
  // Node itself cannot start a Windows script such as code.cmd, except through a shell that would read the file's name.
  const spawn = require('cross-spawn') as typeof Spawn;
  const notStarted = (error: unknown): string =>
    t('The editor "{program}", which {variable} names, cannot be started: {cause}.', {
      program,
      variable,
      cause: shownCause(error),
    });
  return new Promise<string | undefined>((settle, fail) => {
    spawn(program, words, { stdio: 'inherit' })
      .on('error', fail)
      .on('exit', (code, signal) =>
        settle(
          code === 0
            ? undefined
            : t('The editor "{program}" has ended with an error ({code}).', { program, code: code ?? signal! }),
        ),
      );
  }).catch(notStarted);
}

/** Lends the terminal to the user's own editor. `then` is called when that has ended, however it did. */
export function openInEditor(app: App, { path, line }: Place, then: () => void): void {
  const tell = (text?: string): void => app.tell(t('Editor'), text ? [text] : []);
  const variable = VARIABLES.find((name) => process.env[name]?.trim());
  if (isInArchive(path))
    return tell(
      t('{name} lies in an archive, which Diskette never changes. Unpack it, and open the folder.', {
        name: basename(path),
      }),
    );
  if (!variable)
    return tell(
      t('No editor is set. Name one in the variable VISUAL or EDITOR, as in EDITOR=nano, and start Diskette again.'),
    );
  // A whole path cannot be taken for an option.
  const command = editorCommand(process.env[variable]!.trim(), resolve(path), line);
  app.display.lend?.(async () => {
    tell(await run(command, variable));
    then();
  });
}
