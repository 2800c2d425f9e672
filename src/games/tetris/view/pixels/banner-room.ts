// Where a banner may hang, so that it hides no word, no piece and no warning.

import type { Rect } from '../../../../core/geometry';
import { CLASSIC, STORM } from '../../rules/modes';
import type { Box } from '../column';
import type { SideLayout } from '../layout';
import { waveGaugeOf } from './crests';
import { nicheOf } from './places';
import { rectInPixels, scaleOf } from './shaft';
import { standOf, watchedSeats } from './watchers';
import type { Side } from './well';

/** At 80x24. */
const BANNER = { width: 92, height: 44 };
/** Letters of any height can be narrowed to fit so many pixels. */
const NARROWEST = 60;
/** Plaques and frames reach so far beyond what they enclose. */
const MARGIN = 2;
/** The top line may carry the host's scrolling text. */
const TOP = rectInPixels({ x: 0, y: 1, width: 0, height: 0 }).y;

function takenPlaces({ shaft, state }: Side, boxes: Box[]): Rect[] {
  // The preview of 1989 has a note on the line below it.
  const linesOf = ({ height, pieces }: Box): number => height + Number(state.mode === CLASSIC && Boolean(pieces));
  return [
    ...boxes.map((box) => rectInPixels({ ...box, height: linesOf(box) })),
    ...watchedSeats(shaft, state, boxes).map((seat) => standOf(shaft, seat)),
    ...(state.mode === STORM ? [waveGaugeOf(shaft)] : []),
  ];
}

/** The free stretches of an upright strip, from the top down. */
function gapsIn(strip: Rect, taken: Rect[]): Rect[] {
  const crossing = taken.filter(({ x, width }) => x < strip.x + strip.width && strip.x < x + width);
  const gaps: Rect[] = [];
  let top = strip.y;
  for (const { y, height } of crossing.sort((one, other) => one.y - other.y)) {
    gaps.push({ ...strip, y: top, height: y - MARGIN - top });
    top = Math.max(top, y + height);
  }
  return [...gaps, { ...strip, y: top, height: strip.y + strip.height - top }];
}

/** The largest free place beside a single well, up to a banner's size. Of equal ones, the lowest and nearest wins. */
export function roomBesideWell(side: Side, boxes: Box[], windowWidth: number): Rect {
  const { shaft, state } = side;
  const [widest, highest] = [BANNER.width, BANNER.height].map((length) => Math.round(length * scaleOf(shaft)));
  const taken = takenPlaces(side, boxes);
  const [leftWall, rightWall] = [shaft.x - shaft.wall, shaft.x + shaft.width + shaft.wall];
  const lefts = [leftWall, ...taken.map(({ x }) => x).filter((x) => x < leftWall)].map((edge) => {
    const width = Math.min(widest, edge - 2 * MARGIN);
    return { x: edge - MARGIN - width, width };
  });
  const rights = [rightWall, ...taken.map(({ x, width }) => x + width).filter((x) => x > rightWall)].map((edge) => ({
    x: edge + MARGIN,
    width: Math.min(widest, windowWidth - edge - 2 * MARGIN),
  }));
  const [first, second] = state.chutes.length > 1 ? [rights, lefts] : [lefts, rights];
  const rooms = [first[0], second[0], ...first.slice(1), ...second.slice(1)]
    .filter(({ width }) => width >= NARROWEST)
    .flatMap((strip) => gapsIn({ ...strip, y: TOP, height: shaft.y + shaft.height + MARGIN - TOP }, taken).reverse())
    .map((gap) => ({ ...gap, y: gap.y + Math.max(0, gap.height - highest), height: Math.min(highest, gap.height) }));
  const areaOf = ({ width, height }: Rect): number => width * height;
  return rooms.reduce((best, room) => (areaOf(room) > areaOf(best) ? room : best), { x: 0, y: 0, width: 0, height: 0 });
}

/** A match has no free place, so there the banner hangs before the side's portrait. */
export function roomInMatch(layout: SideLayout): Rect {
  const niche = nicheOf(layout);
  return { ...niche, height: niche.height - 1 - MARGIN };
}
