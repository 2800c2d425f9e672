import type { Point } from '../../core/geometry';
import { sum } from '../../core/numbers';
import { shortened, wrapped } from '../../text/width';
import { drawFigures, drawNotice } from '../../video/boxes';
import {
  BLACK,
  BLUE,
  BROWN,
  GREEN,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  PINK,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../video/colour';
import { BLINK, type Frame } from '../../video/frame';
import type { View, ViewContext } from '../view';
import { drawCars } from './cars';
import { beside, type Level } from './level';
import { pointOf } from './network';
import { MOST_IN_ALL, WARNING_AT_ENTRY, carsToGo, isNearJam, results, type RushState } from './rules';
import { ARROWS, TOP, drawScenery } from './scenery';
import { CLEARING_BEATS, type Traffic } from './traffic';

const PLAYER_COLOURS = [YELLOW, LIGHT_CYAN, PINK];

/** The cell on a driver's right. */
function kerb(cell: number, heading: number): Point {
  return beside(pointOf(cell), (heading + 3) % 4);
}

function drawLights(frame: Frame, { network, lights }: Traffic, { colours }: ViewContext): void {
  for (const { cells, lastHeading, crossing } of network.lanes) {
    if (crossing === undefined) continue;
    const { x, y } = kerb(cells.at(-1)!, lastHeading);
    const { axis, age } = lights[crossing];
    const go = { fg: BLACK, bg: colours === 'mono' ? GREY : age < CLEARING_BEATS ? BROWN : LIGHT_GREEN };
    if (axis === lastHeading % 2) frame.text(2 * x, TOP + y, ARROWS[lastHeading].repeat(2), go);
    else frame.text(2 * x, TOP + y, '><', { fg: WHITE, bg: RED });
  }
  network.crossings.forEach(({ x, y }, index) => {
    const rails = lights[index].axis ? [' ││ ', ' ││ '] : ['────', '────'];
    rails.forEach((rail, line) => frame.text(4 * x, TOP + 2 * y + line, rail, { fg: GREEN }));
  });
}

/** Four corners, just outside the lights. */
function drawCursor(frame: Frame, { x, y }: Point, label: string, bg: Colour, inset: number): void {
  const [left, right, top, bottom] = [4 * x - 4 - inset, 4 * x + 6 + inset, TOP + 2 * y - 1, TOP + 2 * y + 2];
  const style = { fg: BLACK, bg };
  frame.text(left, top, `╔${label}`, style);
  frame.text(right, top, `${label}╗`, style);
  frame.text(left, bottom, `╚${label}`, style);
  frame.text(right, bottom, `${label}╝`, style);
}

function drawEntries(frame: Frame, { traffic: { network, waiting }, rushEntry, phase }: RushState): void {
  network.entries.forEach((lane, entry) => {
    const { cells, firstHeading } = network.lanes[lane];
    const { x, y } = kerb(cells[0], firstHeading);
    const count = waiting[entry];
    const style =
      count >= WARNING_AT_ENTRY
        ? { fg: WHITE, bg: RED, flags: BLINK }
        : count > 1
          ? { fg: BLACK, bg: YELLOW }
          : { fg: WHITE, bg: BLACK };
    frame.text(2 * x, TOP + y, String(count).padStart(2), style);
    if (entry === rushEntry && phase !== 'ready')
      frame.text(2 * x + (firstHeading === 0 || firstHeading === 1 ? 2 : -4), TOP + y, 'RUSH', {
        fg: WHITE,
        bg: BROWN,
      });
  });
}

function drawStatus(frame: Frame, state: RushState, context: ViewContext<Level>): void {
  const { traffic, phase, scores, level } = state;
  const [city, ...levels] = results(state, context.setup);
  if (phase === 'bonus') frame.fill({ x: 0, y: 0, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLUE });
  const end = drawFigures(frame, 1, 0, {
    Score: city.score,
    'This level': scores.at(-1)!,
    Best: context.bestIn?.(levels.at(-1)!.list) ?? '-',
    ...(carsToGo(state) ? { 'To do': carsToGo(state) } : { '': 'BONUS' }),
    Waiting: `${sum(traffic.waiting)}/${MOST_IN_ALL}`,
  });
  if (isNearJam(traffic)) frame.text(end, 0, ' JAM AHEAD ', { fg: WHITE, bg: RED, flags: BLINK });
  else
    frame.text(end, 0, shortened(`${level}: ${context.setup.levels[state.level - 1].name}`, frame.width - end), {
      fg: LIGHT_CYAN,
    });
}

export const view: View<RushState, Level> = {
  draw(state, frame, context) {
    const { traffic, cursors, robots, phase } = state;
    const { crossings } = traffic.network;
    const level = context.setup.levels[state.level - 1];
    drawScenery(frame, traffic.network, level, carsToGo(state) === 0, context);
    drawEntries(frame, state);
    for (const at of robots) drawCursor(frame, crossings[at], 'R', GREY, cursors.includes(at) ? 2 : 0);
    cursors.forEach((at, player) => {
      const inset = 2 * cursors.slice(0, player).filter((other) => other === at).length;
      drawCursor(frame, crossings[at], cursors.length > 1 ? String(player + 1) : '═', PLAYER_COLOURS[player], inset);
    });
    drawLights(frame, traffic, context);
    drawCars(frame, traffic, level.gfx, state.clock);
    drawStatus(frame, state, context);
    if (phase === 'ready')
      drawNotice(frame, [
        `Level ${state.level}: ${level.name}`,
        '',
        ...wrapped((level.title ?? 'Get Ready').slice(0, 2000), 66),
      ]);
    if (phase === 'jammed' && state.outcome === 'playing')
      drawNotice(
        frame,
        [
          'Traffic jam!',
          carsToGo(state) ? `Cars still to do: ${carsToGo(state)}` : `Level passed. Points: ${state.scores.at(-1)}`,
        ],
        carsToGo(state) ? RED : BLUE,
      );
  },

  actionAt({ traffic }, { x, y }) {
    const distances = traffic.network.crossings.map((at) =>
      Math.max(Math.abs(4 * at.x + 1.5 - x) / 2, Math.abs(TOP + 2 * at.y + 0.5 - y)),
    );
    const nearest = Math.min(...distances);
    return nearest < 3 ? { seat: 0, name: 'switch', target: distances.indexOf(nearest) } : undefined;
  },
};
