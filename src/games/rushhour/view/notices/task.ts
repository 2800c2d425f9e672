import { t } from '../../../../text/language';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { isBoatComing } from '../../rules/boats';
import { DOWN, LEFT, UP } from '../../rules/level';
import { pointOf } from '../../rules/network';
import type { RushState, Task, Traffic } from '../../rules/state';
import { CARS_PER_BOAT, CARS_PER_GOAL, FULL_QUEUE, ambulanceIn, carsOverBridge, queueAt } from '../../rules/twists';
import type { Projection } from '../projection';
import { ARROW_GLYPHS } from '../ways/arrows';
import { kerbBeside, stepsOf, type Arrow } from '../ways/plan';
import { ALARM, REWARD, drawLabel } from './label';

const AMBULANCE = attribute(BLACK, GREY, 'inverse');
const AMBULANCE_WAY = attribute(LIGHT_CYAN, BLACK);
const GOAL_WAY = attribute(LIGHT_GREEN, BLACK);
const SHORT_QUEUE = attribute(WHITE, BLUE);
/** The goal's sign stands so many cells down its street. */
const GOAL_SETBACK = 4;

/** Beyond the kerb to the drivers' right, so that it hides no car. */
function drawBeside(pane: Pane, camera: Projection, place: Arrow, text: string, style: Attribute): void {
  const { heading } = place;
  const { x, y } = camera.characterAt(kerbBeside(place));
  if (heading === UP) drawLabel(pane, x + 1, y, text, style);
  else if (heading === DOWN) drawLabel(pane, x - text.length, y, text, style);
  else drawLabel(pane, x - (text.length >> 1), y + (heading === LEFT ? -1 : 1), text, style);
}

function drawWay(pane: Pane, camera: Projection, steps: Arrow[], style: Attribute): void {
  for (const step of steps) {
    const { x, y } = camera.characterAt(kerbBeside(step));
    pane.put(x, y, ARROW_GLYPHS[step.heading], style);
  }
}

/** Until it has got in, its sign waits at the entry. */
function drawAmbulance(pane: Pane, camera: Projection, traffic: Traffic, task: Task): void {
  const car = ambulanceIn(traffic);
  const lane = traffic.network.lanes[car?.lane ?? task.lane!];
  const at = pointOf((car?.route ?? lane.cells)[0]);
  const heading = lane.lastHeading;
  drawWay(pane, camera, stepsOf(lane).slice(-(car?.route.length ?? 0), -1), AMBULANCE_WAY);
  const [word, style] = car?.hasStopped ? [t('Too late'), ALARM] : [t('Ambulance'), AMBULANCE];
  drawBeside(pane, camera, { at, heading }, ` + ${word} ${ARROW_GLYPHS[heading]} `, style);
}

function drawGoal(pane: Pane, camera: Projection, { network }: Traffic, { lane, done }: Task): void {
  const steps = stepsOf(network.lanes[lane!]);
  const place = steps[GOAL_SETBACK] ?? steps.at(-1);
  const words = t('GOAL {done}/{all}', { done: done % CARS_PER_GOAL, all: CARS_PER_GOAL });
  drawWay(pane, camera, steps.slice(1), GOAL_WAY);
  drawBeside(pane, camera, place, ` ${ARROW_GLYPHS[place.heading]} ${words} `, REWARD);
}

/** In the middle of each crossing, where the players look. */
function drawQueueCounts(pane: Pane, camera: Projection, traffic: Traffic): void {
  for (const at of traffic.network.moves.keys()) {
    const { length } = queueAt(traffic, at);
    const { x, y, width, height } = camera.blockRect(traffic.network.crossings[at]);
    const isFull = length >= FULL_QUEUE;
    const text = isFull ? t('FULL') : `${length}/${FULL_QUEUE}`;
    const left = Math.round(x + (width - text.length) / 2);
    drawLabel(pane, left, y + (height >> 1), text, isFull ? REWARD : SHORT_QUEUE);
  }
}

/** On the river above the bridge, while it is empty. */
function drawCarCount(pane: Pane, camera: Projection, traffic: Traffic): void {
  const bridge = traffic.network.crossings.find(({ kind }) => kind === 'bridge');
  if (!bridge || isBoatComing(traffic)) return;
  const { x, y, width } = camera.blockRect(bridge);
  const text = ` ${t('Cars')} ${carsOverBridge(traffic)}/${CARS_PER_BOAT} `;
  drawLabel(pane, Math.round(x + (width - text.length) / 2), y - 2, text, SHORT_QUEUE);
}

/** What a daily task marks in the town, in any kind of picture. */
export function drawTaskMarks(pane: Pane, camera: Projection, { traffic, phase }: RushState): void {
  const { task } = traffic;
  if (phase === 'jammed') return;
  if (task?.twist === 'ambulance') drawAmbulance(pane, camera, traffic, task);
  if (task?.twist === 'detour') drawGoal(pane, camera, traffic, task);
  if (task?.twist === 'red-wave') drawQueueCounts(pane, camera, traffic);
  if (task?.twist === 'regatta') drawCarCount(pane, camera, traffic);
}
