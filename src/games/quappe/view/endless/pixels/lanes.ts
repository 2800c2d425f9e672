// What stands and moves in one lane.

import { chance } from '../../../../../core/random';
import {
  COLUMNS,
  COLUMN_WIDTH,
  isSignalOn,
  middleOf,
  threatAt,
  type Kind,
  type Lane,
  type VehicleKind,
} from '../../../rules/endless/lanes';
import { PALING } from '../../pixels/art/obstacles';
import { footOf, frameOf, pixelsAcross, plant, spriteOf, stand, type Easel } from '../../pixels/easel';
import { oneOf } from '../../pixels/ground/plot';
import { CHALK, LIGHT, SHADE } from '../../pixels/palette';
import { drawFly } from '../../pixels/rewards';
import type { Theme } from '../../pixels/theme';
import {
  drawTrace,
  drawFloat,
  drawSnake,
  drawVehicle,
  lengthOf,
  type FloatKind,
  type Placing,
} from '../../pixels/things';
import { SIGNALS, bushesOf, flicker, isFlyHidden, thingsInSight } from '../figures';
import { ENGINE, SIGNAL, WAGONS } from './trains';

const PUFFS = 7;

function drawSteam({ bitmap, tick, across, down }: Easel, x: number, y: number, heading: number): void {
  for (let puff = PUFFS - 1; puff >= 0; puff--) {
    const age = (puff + ((tick / 4) % 1)) / PUFFS;
    const radius = 1 + 2.6 * Math.sin(Math.PI * age ** 0.7);
    const [left, top] = [x - heading * 46 * age * across, y - 3 * Math.sqrt(age) * down];
    bitmap.ellipse(left, top, 1.3 * radius * across, radius * down, CHALK[2]);
    bitmap.ellipse(left - across / 2, top - down, radius * across, 0.7 * radius * down, CHALK[4]);
  }
}

function drawRollingStock(easel: Easel, kind: Kind, { left, middle, heading, number }: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const length = lengthOf(easel, kind);
  const [x, foot] = [left + length / 2, footOf(easel, middle)];
  const pictures = kind === 'engine' ? ENGINE : frameOf(WAGONS, number);
  bitmap.rect(left + 2 * across, foot - 6 * down, length, 8 * down, SHADE);
  stand(bitmap, spriteOf(easel, frameOf(pictures, tick / 2), heading), x, foot);
  if (kind === 'engine') drawSteam(easel, x + 17 * heading * across, foot - 18 * down, heading);
}

function drawSignals(easel: Easel, lane: Lane, middle: number): void {
  const { bitmap, tick, across, down, isCalm } = easel;
  const isOn = isSignalOn(lane, tick);
  for (const place of SIGNALS) {
    const x = pixelsAcross(easel, place);
    if (isOn) bitmap.ellipse(x, middle - 4 * down, 13 * across, 8 * down, LIGHT);
    plant(bitmap, easel, isOn ? SIGNAL.on[flicker(tick, isCalm)] : SIGNAL.off, x, footOf(easel, middle) + down);
  }
}

/** Here and there a fenced tree or house takes the place of two bushes. The thicket behind the start has only trees. */
function drawHedges(easel: Easel, theme: Theme, lane: Lane, row: number, foot: number): void {
  const { bitmap, down } = easel;
  const { hedges } = lane;
  if (theme.hedgerows) {
    for (const { left, right } of bushesOf(lane))
      plant(
        bitmap,
        easel,
        theme.hedgerows[(right - left) / COLUMN_WIDTH - 1],
        pixelsAcross(easel, (left + right) / 2),
        foot,
      );
    return;
  }
  for (let index = 0; index < hedges.length; index++) {
    const column = hedges[index];
    const luck = chance(COLUMNS * row + column, 1);
    const isPair = hedges[index + 1] === column + 1 && chance(column, row) > 0.45;
    if (!isPair) {
      plant(bitmap, easel, oneOf(theme.hedges, luck), pixelsAcross(easel, middleOf(column)), foot, column % 2 ? 1 : -1);
      continue;
    }
    const choices = hedges.length < COLUMNS ? theme.landmarks : theme.landmarks.slice(0, 2);
    const x = pixelsAcross(easel, middleOf(column + 0.5));
    // Both columns bar the way, however slim the thing between them is.
    for (const side of [-1, 1]) plant(bitmap, easel, PALING, x + 8 * side * easel.across, foot - down);
    plant(bitmap, easel, oneOf(choices, luck), x, foot + down);
    index++;
  }
}

export function drawLane(easel: Easel, theme: Theme, lane: Lane, row: number, middle: number): void {
  const { tick, down } = easel;
  const { ground, fly } = lane;
  const heading = lane.speed < 0 ? -1 : 1;
  const things = thingsInSight(lane, tick).map(([thing, left]) => {
    const placing = { left: pixelsAcross(easel, left), middle, heading, number: row + lane.things.indexOf(thing) };
    return { thing, placing };
  });
  if (ground === 'railway') drawSignals(easel, lane, middle);
  if (ground === 'road') for (const { thing, placing } of things) drawTrace(easel, theme, thing.kind, placing);
  drawHedges(easel, theme, lane, row, footOf(easel, middle) + down);
  for (const { thing, placing } of things) {
    if (ground === 'river') drawFloat(easel, theme, thing.kind as FloatKind, threatAt(thing, tick), placing);
    else if (ground === 'road') drawVehicle(easel, theme, thing.kind as VehicleKind, placing);
    else if (ground === 'railway') drawRollingStock(easel, thing.kind, placing);
    else drawSnake(easel, placing);
  }
  if (fly !== undefined && !isFlyHidden(lane, tick)) drawFly(easel, pixelsAcross(easel, fly), middle);
}
