import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { EditorModule } from '../games/editing';
import { GAMES } from '../games/registry';
import { Draft } from '../host/editor/draft';
import { whyNeverWritten } from '../host/editor/edited-file';
import { openEditor, openSet } from '../host/editor/editor-screen';
import { chooseSet } from '../host/editor/set/choosing';
import { finishChange } from '../host/editor/set/file-change';
import { homeOf } from '../host/editor/set/level-set';
import { Session } from '../host/session/session';
import { causeOf, isFolder } from '../storage/files';
import { Failure, badInput } from './failure';
import { checkEncoding } from './levels';
import { runOnScreen, type ScreenFlags } from './screen';

export interface EditFlags extends ScreenFlags {
  file: string;
  encoding?: string;
}

function editFolder(flags: EditFlags): void {
  const { file, encoding } = flags;
  const games = GAMES.filter(({ editor }) => editor);
  runOnScreen(flags, (app) =>
    chooseSet(app, file, games, ({ entry, folder }) =>
      openSet(new Session(app, entry, { source: { encoding } }), folder, encoding),
    ),
  );
}

/** A kill may have left the level's own file on its way to another name. */
function finishChangeAround(file: string, module: EditorModule): void {
  const home = homeOf(dirname(file), module);
  try {
    if (!whyNeverWritten(home)) finishChange(home);
  } catch (error) {
    throw new Failure(`a change to the levels in ${home} was cut short, and cannot be finished: ${causeOf(error)}`, 1);
  }
}

export function edit(flags: EditFlags): void {
  const { file, encoding } = flags;
  checkEncoding(encoding);
  const entry = GAMES.find(({ editor }) => editor?.files.test(basename(file)));
  if (!entry && (isFolder(file) || (/[/\\]$/.test(file) && !existsSync(resolve(file))))) return editFolder(flags);
  if (!entry) {
    const examples = GAMES.flatMap(({ editor }) => (editor ? [`"${editor.nameFor(1)}"`] : []));
    throw badInput(`there is no editor for ${file}. It takes a name like ${examples.join(' or ')}, or a folder`);
  }
  const module = entry.editor!.load();
  finishChangeAround(file, module);
  const draft = new Draft(file, module, encoding);
  if (draft.errors.length) throw new Failure(draft.errors.join('\n'), 1);
  runOnScreen(flags, (app) => openEditor(new Session(app, entry, { source: { encoding } }), draft));
}
