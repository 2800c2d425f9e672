import { clamp } from '../../../../core/numbers';
import { t, translated } from '../../../../text/language';
import { shortened } from '../../../../text/width';
import { BLACK, GREY } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { drawFigures } from '../../../../video/status';
import { ARENA } from '../../rules/arcade/field';
import { LAST_X, type Script, type ScriptEvent } from '../../rules/arcade/script';
import { gapAt, type Terrain } from '../../rules/arcade/terrain';
import { GRID, LEVEL_HEIGHT } from '../../rules/level';
import { ROCK_INK, boardIn, drawChoices, drawCursor, drawGround, drawRule } from '../grid';
import { EVENT_SIGNS, signOf } from '../overview/signs';
import type { Sketch } from '../overview/sketch';
import { drawStrip } from '../overview/strip';
import { drawOverview } from '../overview/view';
import type { paintArcade } from '../pixels/arcade';
import type { Viewport } from '../viewport';
import { drawFlight } from './flight';
import { handlesOf, type Handle } from './handles';
import { KIND_NAMES, described } from './names';
import { isSamePlace, tagsAtPlaces, tagsOf } from './tags';

const X_PER_SECOND = 120;

/** The arcade layer, as it would be if what is carried were dropped now. */
export interface ArcadeScene {
  script: Script;
  handles: Handle[];
  /** What the level's units become, if they come too. */
  converted: ScriptEvent[];
  sketch: Sketch;
  chosen?: Handle;
  isCarrying: boolean;
  brush: ScriptEvent;
}

function drawRock(frame: Frame, { layout, scroll }: Viewport, terrain: Terrain): void {
  const { grid, place } = layout;
  const style = { fg: ROCK_INK[frame.look.colours] };
  const linesOf = (pixels: number): number => pixels && Math.max(1, Math.round((pixels * grid.height) / ARENA.height));
  for (let column = 0; column < grid.width; column++) {
    const { top, bottom } = gapAt(terrain, (scroll + (column + 0.5) / place.width) * GRID.width, ARENA.width);
    const x = grid.x + column;
    const floor = linesOf(ARENA.height - bottom);
    frame.fill({ x, y: grid.y, width: 1, height: linesOf(top) }, '▒', style);
    frame.fill({ x, y: grid.y + grid.height - floor, width: 1, height: floor }, '▒', style);
  }
}

/** Each at rest, over the fainter room in which it swings. */
function drawSlabs(frame: Frame, { layout, scroll }: Viewport, events: ScriptEvent[]): void {
  const { grid, place } = layout;
  const style = { fg: ROCK_INK[frame.look.colours] };
  const columnOf = (x: number): number => clamp(Math.round((x / GRID.width - scroll) * place.width), 0, grid.width);
  const lineOf = (y: number): number =>
    clamp(Math.round(((y + GRID.height / 2) * grid.height) / LEVEL_HEIGHT), 0, grid.height);
  for (const { x, y, length, thickness, swing } of events.filter((event) => event.kind === 'slab')) {
    const [left, right] = [columnOf(x), columnOf(x + length)];
    const fill = (glyph: string, reach: number): void => {
      const [top, bottom] = [lineOf(y - reach), lineOf(y + reach)];
      frame.fill({ x: grid.x + left, y: grid.y + top, width: right - left, height: bottom - top }, glyph, style);
    };
    fill('░', thickness / 2 + swing);
    fill('▓', thickness / 2);
  }
}

/** A boss and a checkpoint hold for the whole height. */
function drawPosts(frame: Frame, viewport: Viewport, handles: Handle[]): void {
  const { grid } = viewport.layout;
  for (const { event, place } of handles) {
    const { x } = viewport.cornerOf(place);
    if ((event.kind !== 'boss' && event.kind !== 'checkpoint') || x < 0 || x >= grid.width) continue;
    frame.fill({ ...grid, x: grid.x + x, width: 1 }, event.kind === 'boss' ? '║' : '│', { fg: signOf(event).colour });
  }
}

/** In brackets, for they are changed among the units. */
function drawConverted(frame: Frame, viewport: Viewport, converted: ScriptEvent[]): void {
  const handles = converted.flatMap((event) => handlesOf({ event, line: -1 }));
  const room = viewport.layout.place.width - 2;
  for (const { x, y, text } of tagsAtPlaces(viewport, handles))
    frame.text(x, y, `(${text.replace(/^[*~\d ]+/, '').slice(0, room)})`, { fg: GREY });
}

function drawTags(frame: Frame, viewport: Viewport, { handles, chosen, isCarrying }: ArcadeScene): void {
  const tags = tagsOf(viewport, handles, chosen);
  const own = tags.find(({ handle }) => handle === chosen);
  for (const { x, y, text, handle } of tags) frame.text(x, y, text, { fg: signOf(handle.event).colour, bg: BLACK });
  if (own) frame.text(own.x, own.y, own.text, { fg: BLACK, bg: GREY });
  const isOnTag = own && isSamePlace(own.handle.place, viewport.cursor);
  drawCursor(frame, viewport, isCarrying, isOnTag ? own : undefined);
}

function drawSubject(frame: Frame, { layout, cursor }: Viewport, { handles, chosen }: ArcadeScene): void {
  const { x, y }: { x: number; y?: number } = chosen?.event ?? { x: cursor.x * GRID.width, y: cursor.y * GRID.height };
  const place = `${x}${y === undefined ? '' : `, ${y}`} (${Math.floor(x / X_PER_SECOND)} s)`;
  const count = handles.filter((handle) => isSamePlace(handle.place, cursor)).length;
  const note = count > 1 ? t('{count} here', { count }) : '';
  drawRule(frame, layout, chosen ? `${place}  ${described(chosen.event)}` : place, note);
}

function drawPanel(frame: Frame, { layout, bands }: Viewport, { script, brush }: ArcadeScene): void {
  const { palette } = layout;
  const event = brush.kind === 'cave' ? translated(KIND_NAMES.cave) : described(brush);
  if (!bands) frame.text(1, palette.y + palette.height - 2, t('Space places: {event}', { event }), { fg: GREY });
  const kinds = Object.keys(KIND_NAMES) as ScriptEvent['kind'][];
  const signs = bands && frame.look.kind !== 'pixels' ? kinds.map((kind) => EVENT_SIGNS[kind]) : undefined;
  drawChoices(frame, layout, Object.values(KIND_NAMES).map(translated), kinds.indexOf(brush.kind), signs);
  const y = frame.height - 3;
  const x = drawFigures(frame, 1, y, {
    [t('Events')]: script.events.length,
    [t('Power|#of weapons')]: script.power,
    [t('Units')]: script.hasUnits ? t('yes|#units') : t('no|#units'),
  });
  const label = t('Tip|#arcade');
  drawFigures(frame, x, y, { [label]: shortened(script.tip, frame.width - x - label.length - 2) || '-' });
}

function drawGrid(frame: Frame, viewport: Viewport, scene: ArcadeScene): void {
  const { script, handles, converted, sketch, chosen } = scene;
  const { terrain } = sketch;
  const wave = chosen?.event.kind === 'wave' ? chosen.event : undefined;
  const board = boardIn(frame, viewport);
  // The grid's dots would be taken for those of the path.
  drawGround(frame, viewport, wave ? 0 : LAST_X + 1);
  if (board) {
    const paint: typeof paintArcade = (require('../pixels/arcade') as typeof import('../pixels/arcade')).paintArcade;
    paint(board, { terrain, events: script.events, handles, wave });
  } else {
    drawRock(frame, viewport, terrain);
    drawSlabs(frame, viewport, script.events);
    drawPosts(frame, viewport, handles);
    if (wave) drawFlight(frame, viewport.layout.grid, wave, terrain);
  }
  drawConverted(frame, viewport, converted);
  drawTags(frame, viewport, scene);
  drawStrip(frame, viewport, viewport.layout.strips.arcade, sketch);
}

export function drawArcade(frame: Frame, viewport: Viewport, scene: ArcadeScene): void {
  if (viewport.bands) drawOverview(frame, viewport, viewport.bands, scene.sketch);
  else drawGrid(frame, viewport, scene);
  drawSubject(frame, viewport, scene);
  drawPanel(frame, viewport, scene);
}
