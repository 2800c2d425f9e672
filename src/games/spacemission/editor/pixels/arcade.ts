import type { Point, Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Drawing } from '../../../../video/pixels/drawing';
import { BOSSES } from '../../rules/arcade/bosses';
import { ARENA } from '../../rules/arcade/field';
import type { ScriptEvent, WaveEvent } from '../../rules/arcade/script';
import type { Terrain } from '../../rules/arcade/terrain';
import { GRID, LEVEL_HEIGHT } from '../../rules/level';
import { PART_FLYERS } from '../../view/arcade/pixels/boss-art';
import { PixelCave } from '../../view/arcade/pixels/cave';
import { FOE_FLYERS } from '../../view/arcade/pixels/foe-art';
import { ICONS } from '../../view/pixels/art/icons';
import { SHIP_JET } from '../../view/pixels/art/lights';
import { GLASS, LIGHTS } from '../../view/pixels/palette';
import { formationOf, rowOf, traceFlight } from '../arcade/flight';
import type { Handle } from '../arcade/handles';
import { ICON_HEIGHT, iconBox } from '../arcade/icons';
import { signOf } from '../overview/signs';
import { ROWS } from '../places';
import type { Board } from './board';

interface Contents {
  terrain: Terrain;
  events: ScriptEvent[];
  handles: Handle[];
  /** The one whose path is shown. */
  wave?: WaveEvent;
}

const TICKS_PER_ARROW = 24;
const cave = new Memo<PixelCave>();

/** The rows that an area lies in, in the same memory. */
export function rowsOf({ width, pixels }: Bitmap, { y, height }: Rect): Bitmap {
  return new Bitmap(width, height, pixels.subarray(y * width, (y + height) * width));
}

/** The rock, and each slab at rest in the room in which it swings. */
function paintRock({ bitmap, grid, place, viewport }: Board, terrain: Terrain, events: ScriptEvent[]): void {
  const across = place.width / GRID.width;
  const down = grid.height / LEVEL_HEIGHT;
  const from = viewport.scroll * GRID.width - grid.x / across;
  const outline = `${terrain.ceilings.join()} ${terrain.floors.join()}`;
  const rock = cave.get([outline, grid.height, across], () => new PixelCave(terrain, 'regolith', grid.height, across));
  const band = rowsOf(bitmap, grid);
  rock.paint(band, from);
  for (const { x, y, length, thickness, swing } of events.filter((event) => event.kind === 'slab')) {
    const left = (x - from) * across;
    const middle = (y + GRID.height / 2) * down;
    if (left > band.width || left + length * across < 0) continue;
    band.rect(
      left,
      middle - (thickness / 2 + swing) * down,
      length * across,
      (thickness + 2 * swing) * down,
      LIGHTS.amber,
    );
    band.drawCentred(rock.slab(length * across, thickness * down), left + (length * across) / 2, middle);
  }
}

export function iconOf(event: ScriptEvent): Drawing | undefined {
  if (event.kind === 'wave') return FOE_FLYERS[event.foe].frames[0];
  if (event.kind === 'gift') return ICONS[event.gift];
  if (event.kind === 'flare') return SHIP_JET[0];
  if (event.kind !== 'boss') return undefined;
  const head = BOSSES[event.boss].parts.findLast(({ isVital }) => isVital)!;
  return PART_FLYERS[head.kind].open.frames[0];
}

/** A post for what holds for the whole height, and a picture beside the line of each tag. */
function paintHandles(board: Board, handles: Handle[]): void {
  const { bitmap, grid } = board;
  for (const { event, place } of handles) {
    const { x } = board.placeAt(place);
    if (x < grid.x || x >= grid.x + grid.width) continue;
    if (event.kind === 'boss' || event.kind === 'checkpoint') {
      bitmap.rect(x - 2, grid.y, 5, grid.height, event.kind === 'boss' ? LIGHTS.pink : LIGHTS.cold);
      bitmap.rect(x, grid.y, 1, grid.height, signOf(event).colour);
    }
    const icon = iconOf(event);
    if (icon) board.portrait(icon, board.boxOf(iconBox(board.viewport, place)));
  }
}

/** A wave's path with arrows along it, and its members. */
function paintFlight(board: Board, wave: WaveEvent, terrain: Terrain): void {
  const { bitmap, grid, place } = board;
  const pixelOf = ({ x, y }: Point): Point => ({
    x: grid.x + (x * grid.width) / ARENA.width,
    y: grid.y + (rowOf(y) * grid.height) / ROWS,
  });
  traceFlight(wave, terrain, 1, (from, to) => bitmap.line(pixelOf(from), pixelOf(to), GLASS[3]));
  traceFlight(wave, terrain, TICKS_PER_ARROW, (from, to) => {
    const [tail, tip] = [pixelOf(from), pixelOf(to)];
    const angle = Math.atan2(tip.y - tail.y, tip.x - tail.x);
    for (const barb of [angle - 0.7, angle + 0.7])
      bitmap.line(tip, { x: tip.x - 3 * Math.cos(barb), y: tip.y - 3 * Math.sin(barb) }, GLASS[6]);
  });
  const height = ICON_HEIGHT * place.height;
  for (const { x, y } of formationOf(wave, terrain).map(pixelOf))
    board.portrait(iconOf(wave)!, { x: x - place.width / 2, y: y - height / 2, width: place.width, height });
}

export function paintArcade(board: Board, { terrain, events, handles, wave }: Contents): void {
  paintRock(board, terrain, events);
  paintHandles(board, handles);
  if (wave) paintFlight(board, wave, terrain);
}
