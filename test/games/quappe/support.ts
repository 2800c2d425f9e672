import { quappe } from '../../../src/games/quappe';
import { parseLevel } from '../../../src/games/quappe/format/format';
import { SETTING_NAMES } from '../../../src/games/quappe/rules/level';
import { rulesOf } from '../../support/actions';
import { textFile } from '../../support/texts';

export const { start, act, tick, results } = rulesOf(quappe.game);

const DEFAULTS = { zeit_zaehler: 1, level_breite_fluss: 420, level_breite_strasse: 420 };

/** `rows` maps 0 to 9 (lanes, then rivers) to `[x, speed, item, extra]` lists. One record or setting to a line. */
export function levelText(rows = {}, settings = {}, padded = true) {
  const records = Array.from({ length: 10 }, (_, lane) => {
    const lines = (rows[lane] ?? []).map(([x, speed, item, extra = 0]) =>
      [x, 99, speed, 2 * Math.abs(speed), item, extra].join(', '),
    );
    return [...lines, ...Array(padded ? 9 - lines.length : Math.min(1, 9 - lines.length)).fill('0, 0, 0, 0, 0, 0')];
  });
  return (
    [...records.flat(), ...SETTING_NAMES.map((name) => `${settings[name] ?? DEFAULTS[name] ?? 0} # ${name}`)].join(
      '\n',
    ) + '\n'
  );
}

export const levelOf = (rows = {}, settings = {}) => parseLevel(textFile(levelText(rows, settings))).levels[0];

export function game(rows = {}, settings = {}, { players = '1', count = 1 } = {}) {
  return start({
    rules: quappe.game.rulesVersion,
    seed: 1,
    level: 1,
    choices: { players },
    pack: 'Test',
    levels: Array(count).fill(levelOf(rows, settings)),
  });
}

export function ticks(state, count: number) {
  while (count-- > 0 && state.outcome === 'playing') tick(state);
}

/** Hops onto this pixel and row from the row below. */
export function land(state, x: number, row: number) {
  Object.assign(state.frog, { x: x * 3, row: row - 1, airborne: 0 });
  act(state, 'up');
  return state;
}
