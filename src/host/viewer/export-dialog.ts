import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { cycled } from '../../core/numbers';
import { sizeProblem } from '../../landscape/render/limits';
import type { LandscapeMap } from '../../landscape/scenario/map';
import { isFolder, shownCause, writeAtomically } from '../../storage/files';
import { named, t } from '../../text/language';
import { wrapped } from '../../text/width';
import type { Palette } from '../../work/export/colours';
import type { ExportOrder } from '../../work/export/export';
import { ENDINGS, formatByEnding, safeName } from '../../work/export/file-names';
import type { ExportFormat } from '../../work/export/formats';
import { isMapSource, isStream, reasonToKeep } from '../../work/export/targets';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { Menu, type MenuItem } from '../ui/menu';
import { PAGE_WIDTH, Pager } from '../ui/pager';
import { Prompt } from '../ui/prompt';
import { showTask } from '../ui/task-screen';
import { withHome } from './editor-command';

const FORMATS = Object.keys(ENDINGS) as ExportFormat[];
const ZOOMS = [1, 2, 3, 4, 6, 8, 10, 16];
const LONGEST_PATH = 1000;

function describe(format: ExportFormat): string {
  return {
    png: t('png, a picture'),
    ansi: t('ansi, coloured text'),
    grid: t('grid, plain text'),
    bmp: t('bmp, a map for Clonk'),
  }[format];
}

/** Asks for a format and a name, and writes the map there. It remembers the choices for the next time. */
export class ExportDialog {
  private format: ExportFormat = 'png';
  private zoom = 1;
  private hasDetails = false;
  private palette: Palette = 'engine';

  /** `written` gets a sentence that says where the file is. */
  constructor(
    private readonly app: App,
    private readonly written: (news: string) => void,
  ) {}

  private get hasZoom(): boolean {
    return this.format === 'png' || this.format === 'ansi';
  }

  open(map: LandscapeMap, seed: number): void {
    const { width, height } = map.size;
    const zooms = ZOOMS.filter((zoom) => !sizeProblem({ width: width * zoom, height: height * zoom }));
    if (!zooms.includes(this.zoom)) this.zoom = 1;
    const goOn = (): void => {
      const { format, hasDetails, palette } = this;
      const order = { map, seed, format, zoom: this.hasZoom ? this.zoom : 1, hasDetails, palette };
      this.app.close(menu);
      this.askForName(order, safeName([map.name, String(seed)]) + ENDINGS[format]);
    };
    const items = (): MenuItem[] => [...this.choices(map, zooms), { label: t('Go on'), run: goOn }];
    const menu: Menu = new Menu(this.app, { title: t('Export'), width: 52, items, enter: goOn });
    this.app.push(menu);
  }

  private choices({ size }: LandscapeMap, zooms: number[]): MenuItem[] {
    const format: MenuItem = {
      label: t('Format'),
      detail: describe(this.format),
      change: (step) => (this.format = cycled(FORMATS, this.format, step)),
    };
    const zoom: MenuItem = {
      label: t('Zoom'),
      detail: `${this.zoom} (${size.width * this.zoom}x${size.height * this.zoom})`,
      change: (step) => (this.zoom = cycled(zooms, this.zoom, step)),
    };
    const textures: MenuItem = {
      label: t('Textures'),
      detail: this.hasDetails ? named('on') : named('off'),
      change: () => (this.hasDetails = !this.hasDetails),
    };
    const colours: MenuItem = {
      label: t('Colours'),
      detail: this.palette === 'engine' ? t('as in Clonk') : t('as in the viewer'),
      change: () => (this.palette = this.palette === 'engine' ? 'viewer' : 'engine'),
    };
    if (this.format === 'png') return [format, zoom, textures, colours];
    return this.hasZoom ? [format, zoom, colours] : [format];
  }

  private askForName(order: ExportOrder, initial: string): void {
    const pathOf = (name: string): string => withHome(name) + (formatByEnding(name) ? '' : ENDINGS[order.format]);
    this.app.push(
      new Prompt(this.app, {
        title: t('Export'),
        text: t('The name of the file, which may begin with a folder:'),
        initial,
        maxLength: LONGEST_PATH,
        check: (name) =>
          !name || isFolder(withHome(name)) ? t('Type a name for the file.') : problemWith(pathOf(name), order),
        accept: (name) => this.render(order, pathOf(name)),
      }),
    );
  }

  private render(order: ExportOrder, path: string): void {
    showTask(this.app, t('Export'), 'exportMap', order, (result) => {
      if ('fault' in result) return this.showFault(result.fault);
      const write = (): void => this.write(order, path, result);
      // Only now, since a file may have come while the map was rendered.
      if (!existsSync(path)) return write();
      const reason = reasonToKeep(path) ?? t('{name} is already there', { name: path });
      const items = [
        { label: t('Choose another name'), run: () => this.askForName(order, path) },
        { label: t('Replace it'), run: write },
        { label: t('Cancel') },
      ];
      ask(this.app, { title: t('Export'), text: `${reason}.`, width: 60 }, items, 2);
    });
  }

  /** The lines for a TexMap.txt may be more than a message box holds. */
  private showFault(fault: string): void {
    const lines = fault.split('\n').flatMap((line) => wrapped(line, PAGE_WIDTH));
    this.app.push(
      new Pager(
        this.app,
        t('Export'),
        lines.map((text) => ({ text })),
      ),
    );
  }

  private write(
    order: ExportOrder,
    path: string,
    { bytes, warnings }: { bytes: Uint8Array; warnings: string[] },
  ): void {
    try {
      writeAtomically(path, Buffer.from(bytes));
    } catch (error) {
      this.askForName(order, path);
      return this.app.tell(t('Export'), [
        t('{name} cannot be written: {cause}.', { name: path, cause: shownCause(error) }),
      ]);
    }
    this.app.tell(t('Export'), warnings);
    this.written(t('Exported to {path}', { path: resolve(path) }));
  }
}

function problemWith(path: string, { map, format }: ExportOrder): string | undefined {
  const name = basename(path);
  if (formatByEnding(path) !== format) return t('End the name in {ending}.', { ending: ENDINGS[format] });
  if (!isFolder(dirname(path))) return t('That folder does not exist.');
  if (isStream(path)) return t('{name} is not a plain file.', { name });
  if (isMapSource(path, map.file.path))
    return t('Maps are made from files such as {name}. Choose another name.', { name });
  return undefined;
}
