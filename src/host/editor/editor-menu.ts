import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { ARCHIVE_NAME } from '../../levels/disk/archives/archive';
import { isInArchive } from '../../levels/disk/library';
import { isFolder, shownCause } from '../../storage/files';
import { ownLevels } from '../../storage/places';
import { t } from '../../text/language';
import type { Session } from '../session/session';
import { showMessage } from '../ui/dialogs';
import { openSet } from './editor-screen';

/** Opens the list of the user's set. The levels that we ship are never edited in place. */
export function showEditorMenu(session: Session): void {
  const { app, entry, packList } = session;
  const { path, encoding } = packList!.source;
  const { reports } = packList!.pack;
  // Where no level was found, the only report is about the path itself.
  const sample = path && reports[0].path;
  if (sample && (isInArchive(sample) || (ARCHIVE_NAME.test(sample) && !isFolder(sample))))
    return showMessage(app, t('Level editor'), t('These levels are in an archive. Unpack it to edit them.'));
  const isFile = sample && !isFolder(sample) && (existsSync(sample) || entry.levels!.files.test(basename(sample)));
  const folder = isFile ? dirname(sample) : (sample ?? ownLevels(entry.id));
  try {
    if (isFolder(folder)) readdirSync(folder);
  } catch (error) {
    const values = { folder, fault: shownCause(error) };
    return showMessage(app, t('Level editor'), t('{folder} cannot be read: {fault}.', values));
  }
  openSet(session, folder, encoding, () => session.refreshLevels());
}
