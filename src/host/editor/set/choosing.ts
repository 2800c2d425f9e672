import { basename, join, relative } from 'node:path';
import type { GameEntry } from '../../../games/contract';
import { isFolder, namesInFolder } from '../../../storage/files';
import { t } from '../../../text/language';
import { naturalOrder } from '../../../text/order';
import type { App } from '../../ui/app';
import { goBack } from '../../ui/go-back';
import { Menu, wholeDesktop } from '../../ui/menu';

export interface FoundSet {
  entry: GameEntry;
  folder: string;
}

function visibleIn(folder: string): string[] {
  const names = namesInFolder(folder).filter((name) => !name.startsWith('.'));
  return names.sort(naturalOrder).map((name) => join(folder, name));
}

function setsIn(folder: string, games: GameEntry[]): FoundSet[] {
  const paths = visibleIn(folder);
  const hasLevels = ({ editor, levels }: GameEntry): boolean => {
    const inner = paths.filter((path) => basename(path).toUpperCase() === editor!.subfolder).flatMap(visibleIn);
    return [...paths, ...inner].some((path) => levels!.files.test(basename(path)));
  };
  return games.filter(hasLevels).map((entry) => ({ entry, folder }));
}

/** Opens the set that is in a folder or, failing that, one folder down. Of several or of none, the user chooses. */
export function chooseSet(app: App, folder: string, games: GameEntry[], open: (set: FoundSet) => void): void {
  const here = setsIn(folder, games);
  if (here.length === 1) return open(here[0]);
  const below = (): FoundSet[] =>
    visibleIn(folder)
      .filter(isFolder)
      .flatMap((inner) => setsIn(inner, games));
  const found = here.length ? here : below();
  const fresh = here.length ? [] : games.map((entry) => ({ entry, folder }));
  const items = [
    ...found.map((set) => ({ label: set.entry.title, detail: relative(folder, set.folder), run: () => open(set) })),
    ...fresh.map((set) => ({ label: set.entry.title, detail: t('a new set here'), run: () => open(set) })),
  ];
  const menu: Menu = new Menu(app, {
    title: t('Level editor'),
    text: t('In {folder}', { folder }),
    width: 60,
    items: () => items,
    backdrop: wholeDesktop,
    escape: { text: t('Quit'), run: () => goBack(app, menu) },
  });
  app.push(menu);
}
