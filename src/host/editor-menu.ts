import { dirname, join } from 'node:path';
import { range } from '../core/numbers';
import { DiskFolder, isFolder } from '../storage/folders';
import { ownLevels } from '../storage/places';
import { showMessage } from './dialogs';
import { Draft } from './draft';
import { EditorScreen } from './editor-screen';
import { Menu, type MenuItem } from './menu';
import type { Session } from './session';

/** Offers the files of the user's folder. The levels that we ship are never edited in place. */
export function showEditorMenu(session: Session): void {
  const { app, entry, shelf } = session;
  const { files, nameFor, load } = entry.editor!;
  const { path, encoding } = shelf!.source;
  const folder = path ? dirname(shelf!.pack.reports[0].path) : ownLevels(entry.id);

  const open = (name: string): void => {
    const draft = new Draft(join(folder, name), load(), encoding);
    if (draft.errors.length) showMessage(app, `${name} has errors`, draft.errors.join('\n'));
    else app.push(new EditorScreen(session, draft));
  };
  const items = (): MenuItem[] => {
    const names = isFolder(folder) ? new DiskFolder(folder).names.filter((name) => files.test(name)) : [];
    const free = range(1, names.length + 1)
      .map(nameFor)
      .find((name) => !names.some((other) => other.toLowerCase() === name.toLowerCase()))!;
    return [
      ...names.map((name) => ({ label: name, run: () => open(name) })),
      { label: `New: ${free}`, run: () => open(free) },
    ];
  };
  app.push(
    new Menu(app, {
      title: 'Level editor',
      text: `In ${folder}`,
      width: 60,
      items,
      closed: () => session.refreshLevels(),
    }),
  );
}
