import { clamp, wrap } from '../../../../core/numbers';
import { t } from '../../../../text/language';
import { CLEAR } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { rampThrough } from '../../../../video/pixels/ramp';
import { cellOfPixel } from '../../../../video/pixels/surface';
import { comingRush } from '../../rules/arrivals';
import { BOAT_PATIENCE, BOAT_POINTS } from '../../rules/boats';
import { WAVE_BEATS, WAVE_POINTS } from '../../rules/green-wave';
import { STEPS } from '../../rules/level';
import type { Lane } from '../../rules/network';
import { jammingLanes } from '../alarm';
import type { BoatNotices } from '../notices/boats';
import { blockToBlame } from '../notices/jam';
import { jamCause } from '../notices/jam-cause';
import { ALARM, ALARM_BETWEEN_BEATS, drawLabel } from '../notices/label';
import { isWaveNew } from '../notices/moods';
import { beatProgress } from '../sightings';
import { kerbBeside, stepsOf, type Arrow } from '../ways/plan';
import { boatCells } from '../ways/vehicles';
import { drawBrackets, frameOf } from './cursors';
import { AMBER, GREEN, INK, ORANGE, PAPER, RED, STEEL } from './palette';
import { fill, headed, inset, middle } from './sprites';
import { glowOf, wash, type Stage } from './stage';
import { pavementWidth } from './town/streets';

/** Chevrons move by a cell in so many ticks. */
const FLOW_TICKS = 20;
/** From the crest of a green wave back, each for half a cell. */
const WAVE_SHADES = rampThrough(6, 0x50ac74, 0x448c68, 0x467468, 0x4a6064);
/** In cells. */
const WAVE_PITCH = 5;
const ALARM_GLOW = glowOf(rampThrough(4, 0x641c28, 0x84242c, 0xc04c48, 0xe88878));
const PANE_CORNER = { x: 0, y: 0 };
const knownSteps = new WeakMap<Lane, Arrow[]>();

function stepsAlong(lane: Lane): Arrow[] {
  if (!knownSteps.has(lane)) knownSteps.set(lane, stepsOf(lane));
  return knownSteps.get(lane)!;
}

/** Cars hide most of a full lane, so its pavement has warning stripes too. */
function drawAlarm(stage: Stage, lane: Lane): void {
  const { bitmap, camera, sprites } = stage;
  const { cell } = camera;
  const square = sprites.get('cell', () => Bitmap.painted(cell, cell, () => 0));
  for (const step of stepsAlong(lane)) {
    const road = camera.middleOf(step.at);
    const kerb = camera.pixelOf(kerbBeside(step));
    const stripes = sprites.get(`alarm ${step.heading}`, () =>
      headed(cell, step.heading, (ahead, aside) => {
        if (aside + cell / 2 > pavementWidth(camera)) return CLEAR;
        return RED[wrap(ahead + aside, cell / 2) < cell / 3 ? 3 : 5];
      }),
    );
    wash(stage, square, road.x, road.y, ALARM_GLOW);
    bitmap.draw(stripes, kerb.x, kerb.y);
  }
}

/** They run along a lane, the way that the cars go. */
function drawChevrons({ bitmap, camera, sprites, time }: Stage, lane: Lane): void {
  const size = camera.px(6) | 1;
  const thickness = camera.px(2);
  const shift = camera.cell * ((time % FLOW_TICKS) / FLOW_TICKS - 0.5);
  const chevrons = STEPS.map((_, heading) =>
    sprites.get(`chevron ${heading}`, () =>
      headed(size, heading, (ahead, aside) => {
        const behind = size / 3 - ahead - Math.abs(aside);
        return behind < 0 || behind >= thickness ? CLEAR : ORANGE[behind < thickness / 2 ? 4 : 3];
      }),
    ),
  );
  for (const { at, heading } of stepsAlong(lane)) {
    const { x, y } = camera.middleOf(at);
    bitmap.drawCentred(chevrons[heading], x + shift * STEPS[heading].x, y + shift * STEPS[heading].y);
  }
}

/** Broad arrows of light roll along a lane. */
function drawWave(stage: Stage, lane: Lane): void {
  const { camera, sprites, time } = stage;
  const { cell } = camera;
  const rolled = Math.floor((2 * cell * time) / FLOW_TICKS);
  for (const [index, { at, heading }] of stepsAlong(lane).entries()) {
    const phase = wrap(rolled - index * cell, WAVE_PITCH * cell);
    const { x, y } = camera.middleOf(at);
    const light = sprites.get(`wave ${heading} ${phase}`, () =>
      headed(cell, heading, (ahead, aside) => {
        const behind = wrap(phase - ahead - Math.abs(aside), WAVE_PITCH * cell);
        return Math.abs(aside) > cell / 2 - 1 ? CLEAR : (WAVE_SHADES[Math.floor((2 * behind) / cell)] ?? CLEAR);
      }),
    );
    stage.bitmap.drawCentred(light, x, y);
  }
}

/** The street that is jamming is red. Chevrons show the one with the rush, and a green wave lights all. */
export function markStreets(stage: Stage): void {
  const { state, look } = stage;
  const { lanes, entries } = state.traffic.network;
  const isMoving = state.phase !== 'jammed' && state.phase !== 'ready';
  const isWave = isMoving && Boolean(state.wave?.beatsLeft);
  if (isWave) for (const lane of lanes) drawWave(stage, lane);
  for (const lane of jammingLanes(state, look)) drawAlarm(stage, lane);
  const rush = state.rushEntry ?? comingRush(state)?.entry;
  if (isMoving && !isWave && rush !== undefined) drawChevrons(stage, lanes[entries[rush]]);
}

/** Marks what has lost the level. */
export function markBlame(stage: Stage, pane: Pane): void {
  const frame = frameOf(stage.camera, blockToBlame(jamCause(stage.state.traffic)));
  const word = ` ${t('HERE')} `;
  const { x, y } = cellOfPixel(PANE_CORNER, { x: frame.x + frame.width, y: frame.y + stage.camera.px(4) });
  drawBrackets(stage, frame, RED, 4);
  drawLabel(pane, x + 1, y, word, ALARM);
}

function drawPoints({ bitmap, camera, sprites }: Stage, points: number, x: number, y: number): void {
  const sprite = sprites.get(`+${points}`, () => digits(`+${points}`, GREEN[4], camera.zoom + 1));
  bitmap.drawCentred(sprite, x, Math.max(sprite.height / 2, y));
}

/** It rises from each cursor, where the players look. */
export function drawWavePoints(stage: Stage): void {
  const { camera, state } = stage;
  if (!isWaveNew(state)) return;
  const age = WAVE_BEATS - state.wave!.beatsLeft + beatProgress(state.clock);
  for (const at of state.cursors) {
    const { x, y } = middle(camera.pixelsOfBlock(state.traffic.network.crossings[at]));
    drawPoints(stage, WAVE_POINTS, x, y - age * camera.px(2));
  }
}

/** Beside each boat, the patience that it has left, or what it has earned. */
export function drawBoatNews(stage: Stage, pane: Pane, notices: BoatNotices): void {
  const { bitmap, camera, state } = stage;
  for (const boat of state.traffic.boats) {
    const news = notices.newsOf(state, boat);
    const { x, y } = middle(camera.pixelsOf(boatCells(state, boat)));
    const label = cellOfPixel(PANE_CORNER, { x: x + camera.cell, y: y - camera.cell });
    if (news === 'late') drawLabel(pane, label.x, label.y, t('Too late'), ALARM_BETWEEN_BEATS);
    if (news === 'earned') drawPoints(stage, BOAT_POINTS, x, y - camera.cell);
    if (news !== 'waiting') continue;
    const left = 1 - boat.waited / BOAT_PATIENCE;
    const [width, height] = [camera.px(24), camera.px(3) + 4];
    const { axis } = state.traffic.network.routes[boat.route];
    const top = clamp(y - (axis ? 1.6 : 0.9) * camera.cell - height, 0, bitmap.height - height);
    const gauge = { x: clamp(x - width / 2, 0, bitmap.width - width), y: top, width, height };
    const bar = inset(gauge, 2);
    fill(bitmap, gauge, INK);
    fill(bitmap, inset(gauge, 1), PAPER);
    fill(bitmap, bar, STEEL[0]);
    fill(bitmap, { ...bar, width: Math.ceil(left * bar.width) }, (left > 1 / 3 ? AMBER : RED)[3]);
  }
}
