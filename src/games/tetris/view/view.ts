import type { Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import { t } from '../../../text/language';
import { shortened } from '../../../text/width';
import { Frame } from '../../../video/frame';
import { livesText } from '../../../video/status';
import type { View, ViewContext } from '../../view';
import { backdropFrame } from './backdrop';
import { celebrationAge, drawRockets, jolted } from './celebration';
import { placeOf, stageOf, stageOfMatch, type Place, type Stage } from './journey';
import { layOut, layOutMatch, type Layout } from './layout';
import { CLASSIC } from '../rules/modes';
import type { PixelPicture } from './pixels/picture';
import { drawPanels, panelContents } from './panels';
import { drawBreakCard, drawStanding } from './rounds';
import type { TetrisState } from '../rules/state';
import { isAgainstComputer, type VersusState } from '../rules/versus';
import { drawSidePanel, drawThreat } from './versus-panels';
import { ENTRY_ROWS } from '../rules/well';
import { textBackdrop } from './text/backdrop';
import { twinkle } from './text/night';
import { paneOf } from './text/well';
import { twistCaption } from './twists';
import { WellPicture, drawEmptyWell } from './well-picture';

/** The card comes late in a break, so that the players first see how the round has ended. */
const CARD_TICKS = 180;

function titlesOf({ ladder }: VersusState, { setup, roster }: ViewContext): string[] {
  if (ladder) return [`${t('YOU')} ${livesText(ladder.lives)}`, t('RUNG {rung}', { rung: ladder.rung })];
  if (roster) return roster.names.map((name, seat) => (seat === roster.seat ? t('YOU') : shortened(name, 16)));
  return isAgainstComputer(setup.choices) ? [t('YOU'), t('COMPUTER')] : [t('PLAYER 1'), t('PLAYER 2')];
}

/** Beside the signs of a streak, the game's name would read as the name of a clear. */
function nameOfWell(state: TetrisState): string {
  const { chutes, mode } = state;
  const caption = twistCaption(state);
  if (caption) return caption;
  if (chutes.length > 1) return 'DUPLIX';
  return mode === CLASSIC ? 'TETRIS' : '';
}

export class TetrisView implements View<TetrisState | VersusState> {
  bannerLine?: number;
  sideArea?: Rect;
  toastLine?: number;
  private readonly wells = [new WellPicture(), new WellPicture()];
  private readonly layout = new Memo<Layout>();
  private readonly surroundings = new Memo<Frame>();
  private readonly backdrop = new Memo<Frame>();
  private pixelPicture?: PixelPicture;

  draw(state: TetrisState | VersusState, frame: Frame, context: ViewContext): void {
    if ('sides' in state) this.drawMatch(state, frame, context);
    else this.drawSolo(state, frame, context);
    if (frame.look.kind === 'text') twinkle(frame, paneOf(frame), context.ticks);
  }

  private drawSolo(state: TetrisState, frame: Frame, context: ViewContext): void {
    const { colours } = frame.look;
    const isClassic = state.mode === CLASSIC;
    const layout = this.layout.get([frame.width, frame.height, frame.look], () =>
      layOut(frame, state.well[0].length, isClassic ? 0 : ENTRY_ROWS, frame.look),
    );
    const isPlain = isClassic && layout.size === 2 && frame.look.kind === 'blocks';
    const isHidden = Boolean(context.isPaused) && !isClassic;
    this.sideArea = layout.left;
    this.bannerLine = isClassic && layout.well.y > 1 ? 0 : undefined;
    if (frame.look.kind === 'pixels')
      return this.inPixels().drawSolo(frame, layout, state, context, nameOfWell(state), isHidden);
    const { keysFor, roster } = context;
    const stage = stageOf(state);
    const celebration = isHidden ? undefined : celebrationAge(state, frame.look);
    const wellLayout = jolted(layout, state, celebration);
    const inputs = [
      frame.width,
      frame.height,
      frame.look,
      isHidden,
      stage,
      celebration,
      keysFor,
      roster?.names.join(),
      ...panelContents(state),
    ];
    const isDuplix = state.chutes.length > 1;
    const twinStage = isDuplix ? stage : undefined;
    const options = { colours, isPlain, isHidden, ownSeat: roster?.seat, celebration, twinStage };
    const drawFront = (target: Frame): void => {
      drawPanels(target, layout, state, { ...context, isPaused: isHidden }, isPlain);
      drawEmptyWell(target, wellLayout, nameOfWell(state), options);
    };
    // Most frames only move a piece, so all but the well's contents is kept.
    const surroundings = this.surroundings.get(inputs, () => {
      const fresh = new Frame(frame.width, frame.height, frame.look);
      this.drawBackdrop(fresh, placeOf(state), stage, drawFront);
      if (celebration !== undefined) drawRockets(fresh, state, celebration);
      drawFront(fresh);
      return fresh;
    });
    // The last line is the key bar's.
    frame.copy(surroundings, 0, frame.height - 1);
    this.wells[0].draw(frame, wellLayout, state, options);
  }

  private drawMatch(state: VersusState, frame: Frame, context: ViewContext): void {
    const { outcome, breakTicks } = state;
    const titles = titlesOf(state, context);
    const isOver = outcome !== 'playing' || breakTicks > 0;
    const [{ well }] = layOutMatch(frame, frame.look);
    const floor = well.y + well.height;
    // The titles stand in the floor, which in a low window is on the usual line for passing words.
    this.toastLine = floor === frame.height - 2 ? floor - 1 : undefined;
    if (frame.look.kind === 'pixels') this.inPixels().drawMatch(frame, state, context, titles, isOver);
    else this.drawSides(state, frame, context, titles, isOver);
    if (breakTicks && breakTicks <= CARD_TICKS && !context.isPaused) drawBreakCard(frame, state, titles);
  }

  private drawSides(state: VersusState, frame: Frame, context: ViewContext, titles: string[], isOver: boolean): void {
    const { sides } = state;
    const { isPaused } = context;
    const { colours } = frame.look;
    const options = { colours, isHidden: isPaused, isOver };
    const celebrations = sides.map((side) => (isOver || isPaused ? undefined : celebrationAge(side, frame.look)));
    const steady = layOutMatch(frame, frame.look);
    const layouts = steady.map((layout, seat) => jolted(layout, sides[seat], celebrations[seat]));
    const drawFront = (target: Frame): void =>
      layouts.forEach((layout, seat) => {
        drawSidePanel(target, layout, sides[seat], seat, context);
        drawEmptyWell(target, layout, titles[seat], options);
        drawThreat(target, layout.threatX, layout, sides[seat]);
      });
    this.drawBackdrop(frame, placeOf(sides[0]), stageOfMatch(state), drawFront);
    for (const [seat, age] of celebrations.entries()) if (age !== undefined) drawRockets(frame, sides[seat], age);
    drawFront(frame);
    if (state.winsNeeded > 1) drawStanding(frame, steady, state);
    layouts.forEach((layout, seat) =>
      this.wells[seat].draw(frame, layout, sides[seat], { ...options, celebration: celebrations[seat] }),
    );
  }

  private inPixels(): PixelPicture {
    return (this.pixelPicture ??= new (
      require('./pixels/picture') as typeof import('./pixels/picture')
    ).PixelPicture());
  }

  private drawBackdrop(frame: Frame, place: Place, stage: Stage, drawFront: (target: Frame) => void): void {
    const backdrop = this.backdrop.get([frame.width, frame.height, frame.look, stage], () =>
      frame.look.kind === 'text' ? textBackdrop(frame, place, stage, drawFront) : backdropFrame(frame, place, stage),
    );
    frame.copy(backdrop, 0, frame.height - 1);
  }
}
