import { basename, dirname, join } from 'node:path';
import { range } from '../../core/numbers';
import { LevelFolder } from '../../levels/disk/level-folder';
import { isInArchive } from '../../levels/disk/library';
import { isFolder, shownCause } from '../../storage/files';
import { ownLevels } from '../../storage/places';
import { t } from '../../text/language';
import type { Session } from '../session/session';
import { showMessage } from '../ui/dialogs';
import { Menu, type MenuItem } from '../ui/menu';
import { Draft } from './draft';
import { openEditor } from './editor-screen';

/** Offers the files of the user's folder. The levels that we ship are never edited in place. */
export function showEditorMenu(session: Session): void {
  const { app, entry, packList } = session;
  const { files, nameFor, load, subfolder } = entry.editor!;
  const { path, encoding } = packList!.source;
  const { reports } = packList!.pack;
  const sample = path && (reports.find((report) => files.test(basename(report.path))) ?? reports[0]).path;
  if (sample && isInArchive(sample))
    return showMessage(app, t('Level editor'), t('These levels are in an archive. Unpack it to edit them.'));
  const folder = sample ? dirname(sample) : join(ownLevels(entry.id), subfolder ?? '');

  const open = (name: string): void => {
    const draft = new Draft(join(folder, name), load(), encoding);
    if (draft.errors.length) showMessage(app, t('{name} has errors', { name }), draft.errors.join('\n'));
    else openEditor(session, draft);
  };
  let fault = '';
  const listed = (): string[] => {
    try {
      return isFolder(folder) ? LevelFolder.onDisk(folder).names.filter((name) => files.test(name)) : [];
    } catch (error) {
      fault = shownCause(error);
      return [];
    }
  };
  const items = (): MenuItem[] => {
    const names = listed();
    const free = range(1, names.length + 1)
      .map(nameFor)
      .find((name) => !names.some((other) => other.toLowerCase() === name.toLowerCase()))!;
    return [
      ...names.map((name) => ({ label: name, run: () => open(name) })),
      { label: t('New: {free}', { free }), run: () => open(free) },
    ];
  };
  listed();
  if (fault) return showMessage(app, t('Level editor'), t('{folder} cannot be read: {fault}.', { folder, fault }));
  const leave = (): void => {
    app.close(menu);
    session.refreshLevels();
  };
  const escape = { text: t('Back'), run: leave };
  const menu = new Menu(app, {
    title: t('Level editor'),
    text: t('In {folder}', { folder }),
    width: 60,
    items,
    escape,
  });
  app.push(menu);
}
