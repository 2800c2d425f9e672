import type { Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import type { MouseEvent } from '../../../core/input';
import type { Action } from '../../../engine/actions';
import type { Setup } from '../../../engine/game';
import { named, plural, t } from '../../../text/language';
import { padded, shortened, wrapped } from '../../../text/width';
import { countedUp, drawCard, type Card } from '../../../video/card';
import { BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../video/colour';
import { middleOfCell } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine } from '../../../video/status';
import { awardFor } from '../../medals';
import { BELOW_STATUS, areaBelowStatus, type Ending, type View, type ViewContext } from '../../view';
import { jamShare } from './alarm';
import { BONUS_PALETTE } from './art';
import { BlockPicture } from './block-picture';
import { coaching } from './coach';
import type { Level } from '../rules/level';
import { levelMarks, marking } from '../marks';
import { MOST_AT_ENTRY, carsToGo, carsToJam, isNearJam, results, type RushState } from '../rules/rules';
import type { TownPicture } from './picture';
import type { Projection } from './projection';
import { drawTags } from './tags';
import { TextPicture } from './text/picture';

/** A click this many cells from a crossing's middle still switches it. */
const CLICK_REACH = 3;
const COACH_WIDTH = 26;

function drawStatus(frame: Frame, state: RushState, context: ViewContext<Level>): void {
  const { traffic, level } = state;
  const { setup } = context;
  const { colours } = frame.look;
  const [city, ...levels] = results(state, setup);
  drawStatusLine(frame, 0, colours);
  const goal: Record<string, number> = carsToGo(state)
    ? { [t('Cars to go')]: carsToGo(state) }
    : { BONUS: state.scores.at(-1)! };
  const end = drawFigures(frame, 1, 0, {
    [t('Score')]: city.score,
    ...goal,
    [t('Best')]: context.bestIn?.(levels.at(-1)!.list) ?? '-',
  });
  if (state.phase === 'jammed' && !carsToGo(state)) return;
  const gaugeWidth = frame.width >= 120 ? 20 : 10;
  const gaugeAt = frame.width - gaugeWidth - 1;
  const label =
    isNearJam(traffic) && state.phase !== 'jammed'
      ? ` ${plural('JAM IN {count} CAR', 'JAM IN {count} CARS', Math.max(1, carsToJam(traffic)))} `
      : t('Jam');
  const labelAt = gaugeAt - label.length - 1;
  const name = `${level}: ${named(setup.levels[level - 1].name)}`;
  const hasRoom = isNearJam(traffic) ? labelAt - end > name.length : labelAt - end > 6;
  if (hasRoom) frame.text(end, 0, shortened(name, labelAt - end - 1), { fg: LIGHT_CYAN });
  frame.text(labelAt, 0, label, isNearJam(traffic) ? { fg: WHITE, bg: RED } : { fg: GREY });
  drawGauge(
    frame,
    gaugeAt,
    0,
    gaugeWidth,
    jamShare(traffic),
    isNearJam(traffic) ? LIGHT_RED : dangerColour(jamShare(traffic)),
  );
}

/** In the lower left corner, where no street is in most towns. */
function drawCoaching(frame: Frame, area: Rect, state: RushState, context: ViewContext): void {
  const [text, isUrging] = coaching(state, context) ?? [];
  const style = isUrging ? { fg: BLACK, bg: YELLOW } : { fg: WHITE, bg: BLUE };
  const lines = text ? wrapped(text, COACH_WIDTH) : [];
  lines.forEach((line, index) =>
    frame.text(area.x + 1, area.y + area.height - 1 - lines.length + index, ` ${padded(line, COACH_WIDTH)} `, style),
  );
}

function readyCard(state: RushState, { setup, keysFor, roster }: ViewContext<Level>): Card {
  const { name, title } = setup.levels[state.level - 1];
  return {
    headline: title ? undefined : t('Ready'),
    title: t('Level {level}: {name}', { level: state.level, name: named(name) }),
    lines: title ? wrapped(named(title).slice(0, 2000), 66) : [t('Get Ready')],
    marks: levelMarks(state.difficulty),
    footer: plural(
      'Let {count} car through. {key} switches the marked lights.',
      'Let {count} cars through. {key} switches the marked lights.',
      state.difficulty.todo,
      { key: keysFor('switch', roster?.seat)[0] ?? t('A click') },
    ),
  };
}

function jamCard(state: RushState): Card {
  const { traffic, scores, phaseAge, difficulty } = state;
  if (carsToGo(state)) {
    const isAtOneEntry = Math.max(...traffic.waiting) > MOST_AT_ENTRY;
    const reason = isAtOneEntry
      ? t('The line at one entry has grown too long.')
      : t('Too many cars are waiting to get in.');
    return { headline: t('Jam!'), mood: 'bad', lines: [reason], tally: [[t('Cars still to go'), carsToGo(state)]] };
  }
  const points = scores.at(-1)!;
  const running = (value: number): number => countedUp(value, phaseAge / 60);
  return {
    headline: t('Well done'),
    title: t('Level {level} passed', { level: state.level }),
    mood: 'good',
    tally: [
      [t('Cars asked for'), difficulty.todo],
      [t('Bonus cars'), running(traffic.left - difficulty.todo)],
      [t('For urgent cars'), running(points - traffic.left)],
      [t('Points'), running(points)],
    ],
    award: awardFor(marking.passedLevel(state)!),
  };
}

export class RushView implements View<RushState, Level> {
  private readonly picture = new Memo<TownPicture>();
  private camera?: Projection;

  draw(state: RushState, frame: Frame, context: ViewContext<Level>): void {
    const { traffic, phase } = state;
    const level = context.setup.levels[state.level - 1];
    const palette = carsToGo(state) ? level.palette : BONUS_PALETTE;
    const area = areaBelowStatus(frame);
    const picture = this.picture.get([level, palette, area.width, area.height, frame.look], () => {
      const Picture = frame.look.kind === 'text' ? TextPicture : BlockPicture;
      return new Picture(frame, traffic.network.rows, { ...level, palette });
    });
    this.camera = picture.camera;
    picture.draw(frame, state);
    drawTags(frame, area, picture.camera, state, context.roster);
    drawStatus(frame, state, context);
    drawCoaching(frame, area, state, context);
    if (phase === 'ready') drawCard(frame, readyCard(state, context), level.title ? 1 : 0.5);
    if (phase === 'jammed' && state.outcome === 'playing') drawCard(frame, jamCard(state), 0.5);
  }

  actionAt({ traffic }: RushState, cell: MouseEvent): Action | undefined {
    if (cell.kind === 'drag') return undefined;
    if (!this.camera) return undefined;
    const clicked = this.camera.cellAt(middleOfCell(BELOW_STATUS, cell));
    const offsets = traffic.network.crossings.map((at) => ({
      x: Math.abs(2 * at.x + 1 - clicked.x),
      y: Math.abs(2 * at.y + 1 - clicked.y),
    }));
    const distances = offsets.map(({ x, y }) => Math.max(x, y));
    const target = distances.indexOf(Math.min(...distances));
    const { cursorReach, cellSize } = this.camera;
    const { x, y } = offsets[target];
    const isInsideCursor = x < 1 + cursorReach.width / cellSize.width && y < 1 + cursorReach.height / cellSize.height;
    return distances[target] < CLICK_REACH || isInsideCursor ? { seat: 0, name: 'switch', target } : undefined;
  }
}

export function ending(state: RushState, { pack }: Setup<Level>): Ending {
  const tally: Ending['tally'] = [[t('Levels passed'), state.scores.length - Number(state.outcome === 'lost')]];
  if (state.outcome === 'won')
    return {
      headline: t('All clear'),
      story: t('Everyone in {pack} is home in time for supper.', { pack: named(pack) }),
      tally,
    };
  return { headline: t('Gridlock'), story: t('The engines are off, and the drivers are walking home.'), tally };
}
