import type { Rect } from '../../../../core/geometry';
import { CYAN, LIGHT_CYAN, type Colour } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Frame } from '../../../../video/frame';
import { hasHalfBlocks } from '../../../../video/look';
import { nameOf } from '../arcade/names';
import { ROCK_INK, SPACE_INK } from '../grid';
import { cellIn, middleIn, type Band } from './bands';
import { coarseMarksIn, isMeteor, membersIn, rockIn, slabsIn } from './shapes';
import { signOf } from './signs';
import type { Sketch } from './sketch';

// A band of the overview in text, and in blocks.

function drawSigns(frame: Frame, band: Band, sketch: Sketch): void {
  for (const { thing, places } of coarseMarksIn(band, sketch, 1)) {
    const { glyph, colour: fg } = signOf(thing);
    const corner = cellIn(band, places);
    const post = { ...band.cells, x: corner.x, width: 1 };
    if ('kind' in thing && !('y' in thing)) frame.fill(post, thing.kind === 'boss' ? '║' : glyph, { fg });
    const far = cellIn(band, { x: places.x + places.width - 1, y: places.y + places.height - 1 });
    const width = Math.min(far.x + 1, band.cells.x + band.cells.width) - corner.x;
    frame.fill({ ...corner, width, height: far.y - corner.y + 1 }, glyph, { fg });
  }
}

/** In halves of a cell, or the gap in a wall would not show. */
function writeMeteors(frame: Frame, band: Band, sketch: Sketch): void {
  const written = new Map<string, string>();
  for (const { thing, places } of coarseMarksIn(band, sketch, 1).filter(({ thing }) => isMeteor(thing))) {
    const { x, y } = cellIn(band, places);
    const half = middleIn(band, places).y % DOTS_PER_LINE < 1 ? '▀' : '▄';
    const glyph = (written.get(`${x} ${y}`) ?? half) === half ? half : '█';
    written.set(`${x} ${y}`, glyph);
    frame.text(x, y, glyph, { fg: signOf(thing).colour });
  }
}

export function writeBand(frame: Frame, band: Band, sketch: Sketch): void {
  const { cells } = band;
  const fill = ({ x, y, width, height }: Rect, glyph: string): void => {
    const lines = Math.max(1, Math.round(height / DOTS_PER_LINE));
    const top = Math.min(Math.round(y / DOTS_PER_LINE), cells.height - lines);
    const area = { x: cells.x + Math.floor(x), y: cells.y + top, width: Math.max(1, Math.round(width)), height: lines };
    frame.fill(area, glyph, { fg: ROCK_INK[frame.look.colours] });
  };
  for (const slice of rockIn(band, sketch, 1)) fill(slice, '▒');
  for (const slab of slabsIn(band, sketch)) fill(slab, '▓');
  for (const { wave, place } of membersIn(band, sketch)) {
    const { x, y } = cellIn(band, place);
    frame.text(x, y, nameOf(wave.foe)[0].toLowerCase(), { fg: CYAN });
  }
  const hasHalves = hasHalfBlocks(frame.look) && band.place.height < DOTS_PER_LINE;
  if (hasHalves) writeMeteors(frame, band, sketch);
  drawSigns(frame, band, { ...sketch, things: sketch.things.filter((thing) => !hasHalves || !isMeteor(thing)) });
}

/** Units are painted, since a line may hold two rows of them. Events are few, and keep their signs. */
export function paintBand(frame: Frame, band: Band, sketch: Sketch): void {
  const { cells, place } = band;
  const { colours, resolution } = frame.look;
  const canvas = frame.canvasFor(cells, SPACE_INK[colours]);
  const pixel = 1 / resolution.width;
  const paint = ({ x, y, width, height }: Rect, colour: Colour): void =>
    canvas.rect(x, Math.min(y, canvas.height - 1), Math.max(pixel, width), Math.max(1, height), colour);
  const boxOf = ({ x, y, width, height }: Rect): Rect => ({
    x: (x - band.first) * place.width,
    y: y * place.height,
    width: width * place.width - (place.width >= 2 ? pixel : 0),
    height: height * place.height,
  });
  for (const rock of [...rockIn(band, sketch, pixel), ...slabsIn(band, sketch)]) paint(rock, ROCK_INK[colours]);
  for (const member of membersIn(band, sketch)) {
    const { x, y } = middleIn(band, member.place);
    paint({ x, y: y - 0.5, width: pixel, height: 1 }, LIGHT_CYAN);
  }
  for (const { thing, places } of coarseMarksIn(band, sketch, pixel))
    if ('type' in thing) paint(boxOf(places), signOf(thing).colour);
  frame.addLayer(canvas, cells.x, cells.y);
  drawSigns(frame, band, { ...sketch, things: sketch.things.filter((thing) => 'kind' in thing) });
}
