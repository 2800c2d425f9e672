import type { Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import type { MouseEvent } from '../../../core/input';
import type { Action } from '../../../engine/actions';
import type { Setup } from '../../../engine/game';
import { named, plural, t } from '../../../text/language';
import { padded, wrapped } from '../../../text/width';
import { countedUp, drawCard, type Card } from '../../../video/card';
import { BLACK, BLUE, WHITE, YELLOW } from '../../../video/colour';
import { middleOfCell } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import type { Look } from '../../../video/look';
import { Pane } from '../../../video/pane';
import { awardFor } from '../../medals';
import { BELOW_STATUS, areaBelowStatus, tallyAge, type Ending, type View, type ViewContext } from '../../view';
import { isLost } from './alarm';
import { BONUS_PALETTE } from './art';
import { BlockPicture } from './block-picture';
import { coaching } from './coach';
import { drawEntrySigns } from './lay-bys';
import type { Level } from '../rules/level';
import { levelMarks, marking } from '../marks';
import type { Network } from '../rules/network';
import { carsToGo } from '../rules/rules';
import type { RushState } from '../rules/state';
import { BoatNotices } from './notices/boats';
import { drawJam, markJam } from './notices/jam';
import { drawWaveReward } from './notices/moods';
import { drawTaskMarks } from './notices/task';
import { announceTrains } from './notices/trains';
import type { Looks, TownPicture } from './picture';
import type { Projection } from './projection';
import { drawStatus } from './status';
import { drawTags } from './tags';
import { TextPicture } from './text/picture';

/** A click this many cells from a crossing's middle still switches it. */
const CLICK_REACH = 3;
const COACH_WIDTH = 26;

/** In the lower left corner, or in the right one if a street runs down there. */
function drawCoaching(frame: Frame, area: Rect, camera: Projection, state: RushState, context: ViewContext): void {
  const [text, isUrging] = coaching(state, context) ?? [];
  const style = isUrging ? { fg: BLACK, bg: YELLOW } : { fg: WHITE, bg: BLUE };
  const lines = text ? wrapped(text, COACH_WIDTH) : [];
  const width = COACH_WIDTH + 2;
  const isLeftTaken = state.traffic.network.crossings.some((at) => camera.blockRect(at).x <= width);
  const left = area.x + (isLeftTaken ? area.width - width - 1 : 1);
  lines.forEach((line, index) =>
    frame.text(left, area.y + area.height - 1 - lines.length + index, ` ${padded(line, COACH_WIDTH)} `, style),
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

function passedCard(state: RushState, context: ViewContext<Level>): Card {
  const { traffic, scores, difficulty } = state;
  const points = scores.at(-1)!;
  const running = (value: number): number => countedUp(value, tallyAge(state, context) / 60);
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

function pictureFor({ kind }: Look): new (frame: Frame, network: Network, looks: Looks) => TownPicture {
  if (kind === 'pixels') return (require('./pixels/picture') as typeof import('./pixels/picture')).PixelPicture;
  return kind === 'text' ? TextPicture : BlockPicture;
}

export class RushView implements View<RushState, Level> {
  private readonly picture = new Memo<TownPicture>();
  private readonly bonusPicture = new Memo<TownPicture>();
  private readonly boats = new BoatNotices();
  private camera?: Projection;

  draw(state: RushState, frame: Frame, context: ViewContext<Level>): void {
    const { traffic, phase } = state;
    const level = context.setup.levels[state.level - 1];
    const area = areaBelowStatus(frame);
    const pictureIn = (memo: Memo<TownPicture>, palette: number): TownPicture =>
      memo.get([level, area.width, area.height, frame.look], () => {
        const Picture = pictureFor(frame.look);
        return new Picture(frame, traffic.network, { ...level, palette });
      });
    // Painting a town in pixels takes several frames, which would be felt as bonus mode begins.
    if (phase === 'ready' && frame.look.kind === 'pixels') pictureIn(this.bonusPicture, BONUS_PALETTE);
    const picture = carsToGo(state)
      ? pictureIn(this.picture, level.palette)
      : pictureIn(this.bonusPicture, BONUS_PALETTE);
    const { camera } = picture;
    const pane = new Pane(frame, area);
    // In a jam, the only crossing with a mark is the one to blame.
    const shown = isLost(state) ? { ...state, cursors: [], robots: [] } : state;
    this.camera = camera;
    picture.draw(frame, shown, context);
    // Pixels draw these notices themselves.
    if (frame.look.kind !== 'pixels') {
      drawTags(frame, area, camera, shown, context.roster);
      if (isLost(state)) markJam(pane, camera, state);
      drawEntrySigns(pane, camera, state);
      announceTrains(pane, camera, state);
      this.boats.draw(pane, camera, state);
      drawWaveReward(pane, camera, state);
    }
    drawTaskMarks(pane, camera, state);
    drawStatus(frame, state, context, picture.board);
    if (!traffic.task) drawCoaching(frame, area, camera, state, context);
    if (context.isPaused) return;
    if (phase === 'ready') drawCard(frame, readyCard(state, context), level.title ? 1 : 0.5);
    if (phase !== 'jammed' || state.outcome !== 'playing') return;
    if (isLost(state)) drawJam(frame, camera, state, context);
    else drawCard(frame, passedCard(state, context), 0.5);
  }

  actionAt({ traffic }: RushState, cell: MouseEvent): Action | undefined {
    if (cell.kind === 'drag') return undefined;
    if (!this.camera) return undefined;
    const clicked = this.camera.cellAt(middleOfCell(BELOW_STATUS, cell));
    const offsets = traffic.network.crossings.slice(0, traffic.network.moves.length).map((at) => ({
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
  const tally: Ending['tally'] = [
    [t('Levels passed'), state.scores.length - Number(state.outcome === 'lost')],
    [t('Retries'), state.retries],
  ];
  if (state.outcome === 'won')
    return {
      headline: t('All clear'),
      story: t('Everyone in {pack} is home in time for supper.', { pack: named(pack) }),
      tally,
    };
  return { headline: t('Gridlock'), story: t('The engines are off, and the drivers are walking home.'), tally };
}
