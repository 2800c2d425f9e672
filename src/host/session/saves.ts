import { join } from 'node:path';
import type { Setup } from '../../engine/game';
import type { Run } from '../../engine/run';
import { LevelFolder } from '../../levels/disk/level-folder';
import { errorsIn } from '../../levels/packs';
import { isFolder, protectionOf, shownCause } from '../../storage/files';
import { SAVES_FOLDER } from '../../storage/places';
import { canHold, nameProblem, readTextFile, writeTextFile } from '../../storage/text-files';
import { t } from '../../text/language';
import { ask, showMessage } from '../ui/dialogs';
import { Prompt } from '../ui/prompt';
import type { Session } from './session';

function saveNames(extension: string): string[] {
  try {
    return isFolder(SAVES_FOLDER)
      ? LevelFolder.onDisk(SAVES_FOLDER).names.filter((name) => name.toLowerCase().endsWith(extension))
      : [];
  } catch {
    return [];
  }
}

/** The run that a save goes on with, or what is wrong with it. */
export function readSave(session: Session, path: string, encoding?: string): Setup | string {
  const { codePage, read, rulesOf, problemWith, choices } = session.module.saves!;
  const report = read(readTextFile(path, codePage, encoding));
  if (!report.levels.length) return errorsIn({ reports: [report] }).join('\n');
  const [saved] = report.levels;
  const setup = { ...session.setup(), choices: { ...session.choices, ...choices }, rules: rulesOf(saved), saved };
  const problem = problemWith(setup);
  return problem ? `${path}: error: ${problem}` : setup;
}

export function showLoadMenu(session: Session, play: (setup: Setup) => void): void {
  const { app } = session;
  const { extension } = session.module.saves!;
  const load = (name: string): void => {
    const setup = readSave(session, join(SAVES_FOLDER, name));
    if (typeof setup === 'string') showMessage(app, t('{name} cannot be loaded', { name }), setup);
    else play(setup);
  };
  const items = saveNames(extension).map((name) => ({
    label: name.slice(0, -extension.length),
    run: () => load(name),
  }));
  if (items.length) ask(app, { title: t('Load a game'), width: 50 }, [...items, { label: t('Cancel') }], items.length);
  else
    showMessage(
      app,
      t('Load a game'),
      t('There is no save in {savesFolder} yet. Esc during a game offers to make one.', { savesFolder: SAVES_FOLDER }),
    );
}

export function askToSave(session: Session, run: Run): void {
  const { app } = session;
  const { extension, codePage, write } = session.module.saves!;
  // A level that was read with --encoding may have a name that the format's code page cannot hold.
  const text = write(run.state, run.setup).replace(/[^\0-~]/gu, (glyph) =>
    canHold(codePage, glyph) ? glyph : `U+${glyph.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  const store = (name: string): void => {
    const path = join(SAVES_FOLDER, name);
    try {
      writeTextFile(path, text, codePage);
      showMessage(app, t('Saved'), t('The game is saved as it was at the start of this level, in {path}.', { path }));
    } catch (error) {
      showMessage(app, t('Not saved'), t('{path} could not be saved: {cause}.', { path, cause: shownCause(error) }));
    }
  };
  const accept = (answer: string): void => {
    const name = answer.toLowerCase().endsWith(extension) ? answer : answer + extension;
    const existing = saveNames(extension).find((other) => other.normalize('NFC').toLowerCase() === name.toLowerCase());
    if (!existing) return store(name);
    const protection = protectionOf(join(SAVES_FOLDER, existing), existing);
    const text = protection ? `${protection}.` : t('{name} exists already.', { name: existing });
    ask(app, { title: t('Overwrite?'), text, width: 50 }, [
      { label: t('Choose another name'), run: () => askToSave(session, run) },
      { label: t('Overwrite'), run: () => store(existing) },
    ]);
  };
  app.push(
    new Prompt(app, {
      title: t('Save the game'),
      text: t('A name for the save:'),
      initial: `Level ${run.state.level}`,
      maxLength: 40,
      check: nameProblem,
      accept,
    }),
  );
}
