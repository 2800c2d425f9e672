import { contains, type Point, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { GAMES, LANDSCAPES } from '../../games/registry';
import { DEFAULT_SEED, type LandscapeMap } from '../../landscape/scenario/map';
import type { Pack } from '../../levels/packs';
import { phrase, t, translated } from '../../text/language';
import { DOTS_PER_LINE, dotsIn } from '../../video/dots';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import { Launcher } from '../play/launcher';
import { PackList } from '../session/pack-list';
import { withPacks } from '../session/reading';
import { Session, type Launch } from '../session/session';
import type { App } from '../ui/app';
import { goBack } from '../ui/go-back';
import { HELP_KEYS, showHelp, type KeyRow } from '../ui/help';
import { barItem } from '../ui/key-bar';
import { drawErrorStrip, drawToast } from '../ui/notices';
import type { BarItem, Screen } from '../ui/screen';
import { showMapList } from './map-list';
import { RenderedMap } from './rendered-map';
import { drawViewer, mapArea } from './view';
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
const KEYS: KeyRow[] = [
  [phrase('←↑↓→ Click'), phrase('Move the cursor')],
  [phrase('WASD Drag'), phrase('Pan')],
  [phrase('+ - Wheel'), phrase('Zoom')],
  ['0', phrase('Fit the window')],
  ['N P', phrase('Next, previous seed')],
  ['M', phrase('Choose a map')],
  ['L', phrase('Legend on, off')],
  ['T', phrase('Textures, underground')],
  ['G', phrase('Play Digger here')],
];
const HELP = phrase(
  "Shows what Clonk's map generator makes of a scenario. The line below the map tells the material between the cursor's arrows, and which layer painted it. T shows each texture as a weave, where the colours allow it, and marks whatever is not underground. For your own maps, run: diskette landscape FOLDER --watch",
);

/** The map viewer. */
export class ViewerScreen implements Screen {
  private readonly packList: PackList;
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
    mapName?: string,
  ) {
    this.packList = new PackList(LANDSCAPES, launch.source ?? {}, packs);
    this.show(this.mapNamed(mapName));
    if (launch.watch)
      this.packList.watch(app, (changed) => {
        if (changed) this.show(this.mapNamed(this.rendered?.map.name ?? mapName));
      });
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

  bar(): BarItem[] {
    return [
      barItem('n', t('Seed')),
      barItem('m', t('Map')),
      { keys: '+-', key: '+', text: t('Zoom') },
      barItem('t', t('Textures')),
      barItem('g', t('Dig')),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  draw(frame: Frame): void {
    const { rendered, viewport, area } = this;
    viewport?.resize(dotsIn(area));
    if (rendered)
      drawViewer(frame, rendered, viewport!, {
        hasLegend: this.hasLegend,
        hasDetails: this.hasDetails,
      });
    const remark = (this.launch.watch && this.packList.warning) || rendered?.map.notice;
    if (remark) drawToast(frame, remark, frame.height - 3);
    drawErrorStrip(frame, [...this.packList.errors, ...(rendered?.error ? [rendered.error] : [])]);
  }

  key({ name }: KeyEvent): void {
    const { app, viewport } = this;
    if (name === 'escape') goBack(app, this);
    else if (HELP_KEYS.includes(name)) showHelp(app, t('Map viewer'), [translated(HELP)], { [t('Keys')]: KEYS });
    else if (!viewport) return;
    else if (name in ARROWS) viewport.moveCursor(...ARROWS[name]);
    else if (name in PAN_KEYS) viewport.pan(PAN_DOTS * ARROWS[PAN_KEYS[name]][0], PAN_DOTS * ARROWS[PAN_KEYS[name]][1]);
    else if (name in ZOOM_KEYS) viewport.zoomBy(ZOOM_KEYS[name]);
    else if (name === 'n' || name === 'p') this.show(this.rendered!.map, (this.seed + (name === 'n' ? 1 : -1)) >>> 0);
    else if (name === 'l') this.hasLegend = !this.hasLegend;
    else if (name === 't') this.hasDetails = !this.hasDetails;
    else if (name === 'm') this.chooseMap();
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
  }

  chooseMap(): void {
    const { app, packList, seed, rendered } = this;
    const choose = (index: number, map: LandscapeMap): void => {
      packList.choose(index);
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
  }

  private dig(): void {
    const { app, launch, seed, pack } = this;
    const { map } = this.rendered!;
    const entry = GAMES.find(({ playsMaps }) => playsMaps)!;
    const session = new Session(app, entry, { seed, watch: launch.watch });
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
