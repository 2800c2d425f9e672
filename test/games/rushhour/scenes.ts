import { Run } from '../../../src/engine/run';
import { rushHour } from '../../../src/games/rushhour';
import { plainLevel } from '../../../src/games/rushhour/rules/level';
import { CLEARING_BEATS } from '../../../src/games/rushhour/rules/traffic';
import { RushView } from '../../../src/games/rushhour/view/view';
import { drawn, lookOf } from '../../support/views';

export const LOOKS = {
  vga: lookOf('vga'),
  cga: lookOf('cga'),
  mda: lookOf('mda'),
  linux: lookOf('vga', { environment: { TERM: 'linux' } }),
  ascii: lookOf('vga', { ascii: true }),
};

/** At 80 by 24, these have the largest, the middling and the smallest cars. */
export const MAPS = {
  small: [' | ', '-+-', ' | '],
  middling: [' |        | ', '-+--------+-', ' |        | ', ' |        | ', '-+--------+-', ' |        | '],
  large: [
    ' |                | ',
    '-+----------------+-',
    ...Array(7).fill(' |                | '),
    '-+----------------+-',
    ' |                | ',
  ],
};

/** An empty town in play, past the level that has a coach. The streets across have green. */
export function town(map = MAPS.small, looks = {}) {
  const level = { ...plainLevel('Test', { map }), ...looks };
  const { state, setup } = new Run(rushHour.game, {
    rules: rushHour.game.rulesVersion,
    seed: 1,
    choices: {},
    levels: [level, level],
    level: 2,
    pack: '',
  });
  state.phase = 'playing';
  const { network, cars, lights } = state.traffic;
  const view = new RushView();
  return {
    state,
    view,
    picture: (look, window?) => drawn(view, state, { look, window, setup }),
    setLights: (axis: number, age = CLEARING_BEATS) => lights.fill({ axis, age }),
    /** It stands at the first crossing's light. */
    addCar(heading: number, more = {}) {
      const lane = network.crossings[0].ins[heading]!;
      const cell = network.lanes[lane].cells.at(-1)!;
      const car = { id: 0, lane, cameBy: lane, route: [cell], came: cell, heading, onward: heading };
      cars.push({ ...car, waited: 1, urgency: 0, ...more });
    },
  };
}

/** The cells in which two frames differ. */
export function changes(before, after) {
  const differs = (at: number) => ['glyphs', 'fgs', 'bgs'].some((part) => before[part][at] !== after[part][at]);
  return [...after.glyphs.keys()].filter(differs).map((at) => ({
    x: at % after.width,
    y: Math.floor(at / after.width),
    glyph: String.fromCodePoint(after.glyphs[at]),
  }));
}
