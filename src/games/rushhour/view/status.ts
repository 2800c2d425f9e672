import { named, plural, t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { BLACK, GREEN, GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, RED, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine } from '../../../video/status';
import type { ViewContext } from '../../view';
import { WAVE_LINKS, WAVE_POINTS } from '../rules/green-wave';
import { WARDEN_COST, canPostWarden } from '../rules/helpers';
import type { Level } from '../rules/level';
import { carsToGo, carsToJam, isNearJam, results } from '../rules/rules';
import type { GreenWave, RushState } from '../rules/state';
import { jamShare } from './alarm';

const WIDE = 120;

/** What the status line stands on, and its gauges. `share` is from 0 to 1. */
export interface StatusBoard {
  begin(frame: Frame): void;
  gauge(column: number, width: number, share: number, kind: 'wave' | 'jam' | 'alarm'): void;
}

function boardInText(frame: Frame): StatusBoard {
  return {
    begin: () => drawStatusLine(frame, 0, frame.look.colours),
    gauge: (column, width, share, kind) =>
      drawGauge(
        frame,
        column,
        0,
        width,
        share,
        { wave: LIGHT_GREEN, jam: dangerColour(share), alarm: LIGHT_RED }[kind],
      ),
  };
}

/** At the right end. Returns the column where it starts. */
function drawJamMeter(frame: Frame, board: StatusBoard, { traffic, phase }: RushState): number {
  const isNear = isNearJam(traffic);
  const gaugeWidth = frame.width >= WIDE ? 20 : 10;
  const gaugeAt = frame.width - gaugeWidth - 1;
  const label =
    isNear && phase !== 'jammed'
      ? ` ${plural('JAM IN {count} CAR', 'JAM IN {count} CARS', Math.max(1, carsToJam(traffic)))} `
      : t('Jam');
  const labelAt = gaugeAt - label.length - 1;
  frame.text(labelAt, 0, label, isNear ? { fg: WHITE, bg: RED } : { fg: GREY });
  board.gauge(gaugeAt, gaugeWidth, jamShare(traffic), isNear ? 'alarm' : 'jam');
  return labelAt;
}

/** Up to the column `right`, if it has room. Returns the column where it starts. */
function drawWaveMeter(frame: Frame, board: StatusBoard, left: number, right: number, links: number): number {
  const label = t('Wave');
  const gaugeWidth = frame.width >= WIDE ? WAVE_LINKS : WAVE_LINKS / 3;
  const gaugeAt = right - gaugeWidth - 1;
  const labelAt = gaugeAt - label.length - 1;
  if (labelAt < left) return right;
  frame.text(labelAt, 0, label, { fg: GREY });
  board.gauge(gaugeAt, gaugeWidth, links / WAVE_LINKS, 'wave');
  return labelAt;
}

/** From the longest to the shortest, if a wave is under way or saved. */
function waveWords(
  state: RushState,
  { beatsLeft, saved }: GreenWave,
  keysFor: ViewContext['keysFor'],
): string[] | undefined {
  if (beatsLeft) return [` ${t('GREEN WAVE +{points}', { points: WAVE_POINTS })} `, ` +${WAVE_POINTS} `];
  if (!saved) return undefined;
  const keys = { wave: keysFor('wave')[0] ?? '', warden: keysFor('warden')[0] ?? '' };
  const longest = canPostWarden(state)
    ? t('{wave}: green wave, {warden}: warden', keys)
    : t('{wave}: green wave', keys);
  const forms = [longest, t('{wave}: wave', keys)];
  return forms.map((form) => ` ${'♦'.repeat(saved)} ${form} `);
}

export function drawStatus(
  frame: Frame,
  state: RushState,
  { setup, bestIn, keysFor }: ViewContext<Level>,
  board = boardInText(frame),
): void {
  const { level, wave, phase } = state;
  const { colours } = frame.look;
  const [city, ...levels] = results(state, setup);
  board.begin(frame);
  const afterScore = drawFigures(frame, 1, 0, { [t('Score')]: city.score });
  const offer = phase !== 'jammed' && wave && waveWords(state, wave, keysFor);
  const ofLevel = {
    ...(carsToGo(state) ? { [t('Cars to go')]: carsToGo(state) } : { BONUS: state.scores.at(-1)! }),
    ...(!offer && { [t('Best')]: bestIn?.(levels.at(-1)!.list) ?? '-' }),
  };
  const end = drawFigures(frame, afterScore, 0, setup.daily ? {} : ofLevel);
  if (phase === 'jammed' && !carsToGo(state)) return;
  const jamAt = drawJamMeter(frame, board, state);
  if (offer) {
    const style = colours === 'mono' ? { fg: BLACK, bg: GREY } : { fg: WHITE, bg: GREEN };
    const words = offer.find((each) => textWidth(each) < jamAt - end) ?? '';
    const after = frame.text(end - 1, 0, words, style);
    if (!wave.beatsLeft && wave.saved < WARDEN_COST) drawWaveMeter(frame, board, after + 1, jamAt, wave.links);
    return;
  }
  const room = (wave ? drawWaveMeter(frame, board, end, jamAt, wave.links) : jamAt) - end;
  const name = `${level}: ${named(setup.levels[level - 1].name)}`;
  const title = [name, t('Level {level}', { level })].find((each) => textWidth(each) < room);
  if (title && !setup.daily) frame.text(end, 0, title, { fg: LIGHT_CYAN });
}
