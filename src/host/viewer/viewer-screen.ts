import { contains, type Point, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { GAMES, LANDSCAPES } from '../../games/registry';
import { DEFAULT_SEED, type LandscapeMap } from '../../landscape/scenario/map';
import type { Pack } from '../../levels/packs';
import { t } from '../../text/language';
import { DOTS_PER_LINE, dotsIn } from '../../video/dots';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import { Launcher } from '../play/launcher';
import { PackList } from '../session/pack-list';
import { withPacks } from '../session/reading';
import { Session, type Launch } from '../session/session';
import type { App } from '../ui/app';
import { goBack } from '../ui/go-back';
import { HELP_KEYS } from '../ui/help';
import { drawErrorStrip, drawToast } from '../ui/notices';
import type { BarItem, Screen } from '../ui/screen';
import { ExportDialog } from './export-dialog';
import { showMapList } from './map-list';
import { Marking, markedAt, type Marked } from './marking';
import { RenderedMap } from './rendered-map';
import { SheetScreen } from './seeds/sheet-screen';
import { placeOfError, placeOfPixel } from './source-place';
import { openInEditor } from './text-editor';
import { drawViewer, mapArea } from './view';
import { showViewerHelp, viewerBar } from './viewer-keys';
import { Viewport } from './viewport';

const PAN_DOTS = 12;
const ARROWS: Record<string, [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
  4: [-1, 0],
  6: [1, 0],
  8: [0, -1],
  2: [0, 1],
};
const PAN_KEYS: Record<string, string> = { a: 'left', d: 'right', w: 'up', s: 'down' };
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, 0: 0 };

/** The map viewer. */
export class ViewerScreen implements Screen {
  private readonly packList: PackList;
  private readonly exportDialog: ExportDialog;
  private sheet?: SheetScreen;
  private marking?: Marking;
  private isFollowingFiles = false;
  /** Shown until the next key. */
  private news?: string;
  private rendered?: RenderedMap;
  private viewport?: Viewport;
  private hasLegend = true;
  private hasDetails = false;
  private dragged?: Point;
  private cancelRendering?: Cancel;

  constructor(
    private readonly app: App,
    private readonly launch: Launch,
    packs: Pack[],
    private readonly mapName?: string,
  ) {
    this.exportDialog = new ExportDialog(app, (news) => (this.news = news));
    this.packList = new PackList(LANDSCAPES, launch.source ?? {}, packs);
    this.show(this.mapNamed(mapName));
    if (launch.watch) this.followFiles();
  }

  private get pack(): Pack<LandscapeMap> {
    return this.packList.pack as Pack<LandscapeMap>;
  }

  private get seed(): number {
    return this.rendered?.seed ?? (this.launch.seed ?? DEFAULT_SEED) >>> 0;
  }

  private get area(): Rect {
    return mapArea(this.app.room, this.hasLegend);
  }

  private get errors(): string[] {
    return [...this.packList.errors, ...(this.rendered?.error ? [this.rendered.error] : [])];
  }

  bar(): BarItem[] {
    return viewerBar(this.app.room.width);
  }

  draw(frame: Frame): void {
    const { rendered, viewport, area } = this;
    viewport?.resize(dotsIn(area));
    if (rendered)
      drawViewer(frame, rendered, viewport!, {
        hasLegend: this.hasLegend,
        hasDetails: this.hasDetails,
        marking: this.marking,
      });
    const remark = this.news || (this.isFollowingFiles && this.packList.warning) || rendered?.map.notice;
    if (remark) drawToast(frame, remark, frame.height - 3);
    drawErrorStrip(frame, this.errors);
  }

  key({ name }: KeyEvent): void {
    const { app, viewport } = this;
    this.news = undefined;
    if (name === 'escape' && this.marking) this.mark(undefined);
    else if (name === 'escape') goBack(app, this);
    else if (HELP_KEYS.includes(name)) showViewerHelp(app);
    else if (name === 'e') this.edit();
    else if (!viewport) return;
    else if (name in ARROWS) viewport.moveCursor(...ARROWS[name]);
    else if (name in PAN_KEYS) viewport.pan(PAN_DOTS * ARROWS[PAN_KEYS[name]][0], PAN_DOTS * ARROWS[PAN_KEYS[name]][1]);
    else if (name in ZOOM_KEYS) viewport.zoomBy(ZOOM_KEYS[name]);
    else if (name === 'n' || name === 'p') this.show(this.rendered!.map, (this.seed + (name === 'n' ? 1 : -1)) >>> 0);
    else if (name === 'l') this.hasLegend = !this.hasLegend;
    else if (name === 't') this.hasDetails = !this.hasDetails;
    else if (name === 'm') this.chooseMap();
    else if (name === 'v') this.showSheet();
    else if (name === 'h') this.toggleMarking();
    else if (name === 'x') this.exportDialog.open(this.rendered!.map, this.seed);
    else if (name === 'g') this.dig();
  }

  mouse(event: MouseEvent): void {
    const { viewport, dragged, area } = this;
    const { kind, x, y } = event;
    if (!viewport || !contains(area, event)) return;
    if (kind === 'drag' && dragged) viewport.pan(dragged.x - x, DOTS_PER_LINE * (dragged.y - y));
    if (kind !== 'up') viewport.point(viewport.pixelAt({ x, y: DOTS_PER_LINE * (y - area.y) }));
    if (kind.startsWith('wheel')) viewport.zoomBy(kind === 'wheel-up' ? 1 : -1);
    this.dragged = event;
  }

  closed(): void {
    this.packList.close();
    this.cancelRendering?.();
    this.mark(undefined);
  }

  chooseMap(): void {
    const { app, packList, seed, rendered } = this;
    const choose = (index: number, map: LandscapeMap): void => {
      packList.choose(index);
      this.sheet = undefined;
      this.show(map);
    };
    showMapList(app, { packs: packList.packs, seed, current: rendered?.map, hasHelpers: true, choose });
  }

  private mapNamed(wanted?: string): LandscapeMap | undefined {
    const { levels, startAt = 1 } = this.pack;
    return levels.findLast(({ name }) => name === wanted) ?? levels[startAt - 1];
  }

  private show(map?: LandscapeMap, seed = this.seed): void {
    if (!map) return;
    const old = this.viewport?.map;
    if (old?.width !== map.size.width || old.height !== map.size.height) this.viewport = new Viewport(map.size);
    const rendered = new RenderedMap(map, seed);
    this.rendered = rendered;
    this.cancelRendering?.();
    this.cancelRendering = rendered.renderIn(this.app);
    // In a file that has changed, the marked layer may be anywhere.
    this.mark(map === this.marking?.rendered.map ? this.marking.marked : undefined);
    this.sheet?.followMap();
  }

  /** Reads the files now, and again whenever they are saved. */
  private followFiles(): void {
    this.isFollowingFiles = true;
    this.packList.close();
    this.packList.watch(this.app, (changed) => {
      if (changed) this.show(this.mapNamed(this.rendered?.map.name ?? this.mapName));
    });
  }

  private mark(marked: Marked | undefined): void {
    this.marking?.stop?.();
    this.marking = marked && new Marking(this.app, this.rendered!, marked);
  }

  private toggleMarking(): void {
    const { x, y } = this.viewport!.cursor;
    const painter = this.rendered!.painterAt(x, y);
    const isNew = painter !== undefined && !this.marking?.includes(painter);
    this.mark(isNew ? markedAt(this.rendered!, painter) : undefined);
  }

  private edit(): void {
    const { app, rendered, viewport } = this;
    const [error] = this.errors;
    const place = (error && placeOfError(error)) || (rendered && placeOfPixel(rendered, viewport!.cursor));
    if (this.launch.source?.path === undefined)
      app.tell(t('Editor'), [t('This map comes with Diskette. To write your own, run: diskette new landscape FOLDER')]);
    else if (!place) app.tell(t('Editor'), [t('This map is painted, so it has no text to edit.')]);
    // An editor with a window of its own ends at once, and saves later.
    else openInEditor(app, place, () => this.followFiles());
  }

  private showSheet(): void {
    const owner = {
      map: () => this.rendered!.map,
      errors: () => this.packList.errors,
      open: (seed: number) => this.show(this.rendered!.map, seed),
    };
    if (!this.sheet?.has(this.seed)) this.sheet = new SheetScreen(this.app, owner, this.seed);
    this.sheet.open(this.seed);
  }

  private dig(): void {
    const { app, launch, seed, pack } = this;
    const { map } = this.rendered!;
    const entry = GAMES.find(({ playsMaps }) => playsMaps)!;
    // The expedition would build a mine of its own from the map.
    const session = new Session(app, entry, { seed, watch: launch.watch, choices: { mode: 'classic' } });
    new Launcher(session).play({ ...session.setup(), levels: [map], level: 1, pack: `${pack.name}, ${map.name}` });
  }
}

/** With many scenarios, it begins with their list. */
export function showViewer(app: App, launch: Launch, packs: Pack[], mapName?: string): void {
  const viewer = new ViewerScreen(app, launch, packs, mapName);
  app.push(viewer);
  if (packs.length > 1 && mapName === undefined) viewer.chooseMap();
}

export function openViewer(app: App, launch: Launch): void {
  withPacks(app, LANDSCAPES, launch.source ?? {}, (packs) => showViewer(app, launch, packs));
}
