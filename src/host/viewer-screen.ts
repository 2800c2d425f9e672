import type { KeyEvent, MouseEvent } from '../core/input';
import type { Pack } from '../core/levels';
import { contains, type Point, type Rect, type Size } from '../core/numbers';
import { GAMES, LANDSCAPES } from '../games/registry';
import { Showing } from '../games/viewer/showing';
import { drawViewer, mapArea } from '../games/viewer/view';
import { Viewport } from '../games/viewer/viewport';
import { DEFAULT_SEED, type LandscapeMap } from '../landscape/files';
import type { Frame } from '../video/frame';
import type { Cancel } from '../work/background';
import type { App } from './app';
import { ask, goBack } from './dialogs';
import { drawErrorStrip, drawToast } from './notices';
import { HELP_KEYS, showHelp, type KeyRow } from './help';
import { barItem } from './key-bar';
import { withPacks } from './progress-screen';
import type { BarItem, Screen } from './screen';
import { Session, type Launch } from './session';
import { Shelf } from './shelf';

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
  ['←↑↓→ Click', 'Move the cursor'],
  ['WASD Drag', 'Pan'],
  ['+ - Wheel', 'Zoom'],
  ['0', 'Fit the window'],
  ['N P', 'Next, previous seed'],
  ['M', 'Choose a map'],
  ['L', 'Legend on, off'],
  ['G', 'Play Digger here'],
];
const HELP =
  "Shows what Clonk's map generator makes of a Landscape.txt. The line below the map tells the material between the cursor's arrows, and which layer painted it. For your own maps, run: diskette landscape FOLDER --watch";

export class ViewerScreen implements Screen {
  private readonly shelf: Shelf;
  private showing?: Showing;
  private viewport?: Viewport;
  private hasLegend = true;
  private dragged?: Point;
  private cancelRendering?: Cancel;

  constructor(
    private readonly app: App,
    private readonly launch: Launch,
    packs: Pack[],
    mapName?: string,
  ) {
    this.shelf = new Shelf(LANDSCAPES, launch.source ?? {}, packs);
    this.show(this.mapNamed(mapName));
    if (launch.watch)
      this.shelf.watch(app, (changed) => {
        if (changed) this.show(this.mapNamed(this.showing?.map.name ?? mapName));
      });
  }

  private get pack(): Pack<LandscapeMap> {
    return this.shelf.pack as Pack<LandscapeMap>;
  }

  private get seed(): number {
    return this.showing?.seed ?? (this.launch.seed ?? DEFAULT_SEED) >>> 0;
  }

  private get area(): Rect {
    return mapArea(this.app.room, this.hasLegend);
  }

  size(window: Size): Size {
    return window;
  }

  bar(): BarItem[] {
    return [
      barItem('n', 'Seed'),
      barItem('m', 'Map'),
      { keys: '+-', key: '+', text: 'Zoom' },
      { keys: 'WASD', text: 'Pan' },
      barItem('g', 'Dig here'),
      barItem('f1', 'Help'),
      barItem('escape', 'Back'),
    ];
  }

  draw(frame: Frame): void {
    const { showing, viewport, area } = this;
    viewport?.resize({ width: area.width, height: 2 * area.height });
    if (showing) drawViewer(frame, showing, viewport!, this.hasLegend, this.app.adapter.colours);
    if (this.launch.watch && this.shelf.warning) drawToast(frame, this.shelf.warning, frame.height - 3);
    drawErrorStrip(frame, [...this.shelf.errors, ...(showing?.error ? [showing.error] : [])]);
  }

  key({ name }: KeyEvent): void {
    const { app, viewport } = this;
    if (name === 'escape') goBack(app, this);
    else if (HELP_KEYS.includes(name)) showHelp(app, 'Map viewer', [HELP], { Keys: KEYS });
    else if (!viewport) return;
    else if (name in ARROWS) viewport.moveCursor(...ARROWS[name]);
    else if (name in PAN_KEYS) viewport.pan(PAN_DOTS * ARROWS[PAN_KEYS[name]][0], PAN_DOTS * ARROWS[PAN_KEYS[name]][1]);
    else if (name in ZOOM_KEYS) viewport.zoomBy(ZOOM_KEYS[name]);
    else if (name === 'n' || name === 'p') this.show(this.showing!.map, (this.seed + (name === 'n' ? 1 : -1)) >>> 0);
    else if (name === 'l') this.hasLegend = !this.hasLegend;
    else if (name === 'm') this.chooseMap();
    else if (name === 'g') this.dig();
  }

  mouse(event: MouseEvent): void {
    const { viewport, dragged, area } = this;
    const { kind, x, y } = event;
    if (!viewport || !contains(area, event)) return;
    if (kind === 'drag' && dragged) viewport.pan(dragged.x - x, 2 * (dragged.y - y));
    if (kind !== 'up') viewport.point(viewport.pixelAt({ x, y: 2 * (y - area.y) }));
    if (kind.startsWith('wheel')) viewport.zoomBy(kind === 'wheel-up' ? 1 : -1);
    this.dragged = event;
  }

  closed(): void {
    this.shelf.close();
    this.cancelRendering?.();
  }

  private mapNamed(wanted?: string): LandscapeMap | undefined {
    const { levels, startAt = 1 } = this.pack;
    return levels.findLast(({ name }) => name === wanted) ?? levels[startAt - 1];
  }

  private show(map?: LandscapeMap, seed = this.seed): void {
    if (!map) return;
    const old = this.viewport?.map;
    if (old?.width !== map.size.width || old.height !== map.size.height) this.viewport = new Viewport(map.size);
    const showing = new Showing(map, seed);
    this.showing = showing;
    this.cancelRendering?.();
    this.cancelRendering = this.app.startTask(
      'renderMap',
      { map, seed },
      {
        early: (image) => showing.begin(image),
        progress: ({ share }) => showing.advanceTo(share!),
        done: (error) => (error ? (showing.error = error) : showing.advanceTo(1)),
      },
    );
  }

  private chooseMap(): void {
    const packs = this.shelf.packs as Pack<LandscapeMap>[];
    const choices = packs.flatMap((pack, index) => pack.levels.map((map) => ({ map, pack, index })));
    const current = Math.max(
      0,
      choices.findIndex(({ map }) => map === this.showing!.map),
    );
    const items = choices.map(({ map, pack, index }) => ({
      label: map.name,
      detail: packs.length > 1 ? pack.name : `${map.size.width}x${map.size.height}`,
      run: () => {
        this.shelf.choose(index);
        this.show(map);
      },
    }));
    ask(this.app, { title: 'Maps', width: 60 }, [...items, { label: 'Cancel' }], items.length).selected = current;
  }

  private dig(): void {
    const { app, launch, seed, pack } = this;
    const { map } = this.showing!;
    const session = new Session(
      app,
      GAMES.find(({ id }) => id === 'digger')!,
      { seed, watch: launch.watch },
    );
    session.play({ ...session.setup(), levels: [map], level: 1, pack: `${pack.name}, ${map.name}` });
  }
}

export function openViewer(app: App, launch: Launch): void {
  withPacks(app, LANDSCAPES, launch.source ?? {}, (packs) => app.push(new ViewerScreen(app, launch, packs)));
}
