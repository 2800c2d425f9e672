import { basename } from 'node:path';
import { GAMES } from '../games/registry';
import { Draft } from '../host/editor/draft';
import { openEditor } from '../host/editor/editor-screen';
import { Session } from '../host/session/session';
import { Failure, badInput } from './failure';
import { checkEncoding } from './levels';
import { runOnScreen, type ScreenFlags } from './screen';

export interface EditFlags extends ScreenFlags {
  file: string;
  encoding?: string;
}

export function edit(flags: EditFlags): void {
  const { file, encoding } = flags;
  checkEncoding(encoding);
  const entry = GAMES.find(({ editor }) => editor?.files.test(basename(file)));
  if (!entry) {
    const examples = GAMES.flatMap(({ editor }) => (editor ? [`"${editor.nameFor(1)}"`] : []));
    throw badInput(`there is no editor for ${file}. It takes a name like ${examples.join(' or ')}`);
  }
  const draft = new Draft(file, entry.editor!.load(), encoding);
  if (draft.errors.length) throw new Failure(draft.errors.join('\n'), 1);
  runOnScreen(flags, (app) => openEditor(new Session(app, entry, { source: { encoding } }), draft));
}
