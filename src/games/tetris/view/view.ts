import { Memo } from '../../../core/memo';
import { t } from '../../../text/language';
import { shortened } from '../../../text/width';
import { drawDesktop } from '../../../video/boxes';
import { Frame } from '../../../video/frame';
import type { View, ViewContext } from '../../view';
import { backdropFrame } from './backdrop';
import { layOut, layOutMatch, type Layout } from './layout';
import { CLASSIC } from '../rules/modes';
import { drawPanels, panelContents } from './panels';
import type { TetrisState } from '../rules/state';
import { isAgainstComputer, type VersusState } from '../rules/versus';
import { drawSidePanel, drawThreat } from './versus-panels';
import { ENTRY_ROWS } from '../rules/well';
import { textBackdrop } from './text/backdrop';
import { seasonAt, twinkle } from './text/night';
import { paneOf } from './text/well';
import { WellPicture, drawEmptyWell } from './well-picture';

function titlesOf({ setup, roster }: ViewContext): string[] {
  if (roster) return roster.names.map((name, seat) => (seat === roster.seat ? t('YOU') : shortened(name, 16)));
  return isAgainstComputer(setup.choices) ? [t('YOU'), t('COMPUTER')] : [t('PLAYER 1'), t('PLAYER 2')];
}

export class TetrisView implements View<TetrisState | VersusState> {
  bannerLine?: number;
  private readonly wells = [new WellPicture(), new WellPicture()];
  private readonly layout = new Memo<Layout>();
  private readonly surroundings = new Memo<Frame>();
  private readonly backdrop = new Memo<Frame>();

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
    const isHidden = context.isPaused && !isClassic;
    this.bannerLine = isClassic && layout.well.y > 1 ? 0 : undefined;
    const { keysFor, roster } = context;
    const inputs = [
      frame.width,
      frame.height,
      frame.look,
      isHidden,
      keysFor,
      roster?.names.join(),
      ...panelContents(state),
    ];
    const options = { colours, isPlain, isHidden, ownSeat: roster?.seat };
    const drawFront = (target: Frame): void => {
      drawPanels(target, layout, state, { ...context, isPaused: isHidden }, isPlain);
      drawEmptyWell(target, layout, state.chutes.length === 1 ? 'TETRIS' : 'DUPLIX', options);
    };
    // Most frames only move a piece, so all but the well's contents is kept.
    const surroundings = this.surroundings.get(inputs, () => {
      const fresh = new Frame(frame.width, frame.height, frame.look);
      if (isPlain && frame.width < 100) drawDesktop(fresh);
      else this.drawBackdrop(fresh, state.level, drawFront);
      drawFront(fresh);
      return fresh;
    });
    // The last line is the key bar's.
    frame.copy(surroundings, 0, frame.height - 1);
    this.wells[0].draw(frame, layout, state, options);
  }

  private drawMatch({ sides, outcome }: VersusState, frame: Frame, context: ViewContext): void {
    const { isPaused } = context;
    const { colours } = frame.look;
    const titles = titlesOf(context);
    const layouts = layOutMatch(frame, frame.look);
    const options = { colours, isHidden: isPaused, isOver: outcome !== 'playing' };
    const drawFront = (target: Frame): void =>
      layouts.forEach((layout, seat) => {
        drawSidePanel(target, layout, sides[seat], seat, context);
        drawEmptyWell(target, layout, titles[seat], options);
        drawThreat(target, layout.threatX, layout, sides[seat]);
      });
    this.drawBackdrop(frame, sides[0].level, drawFront);
    drawFront(frame);
    layouts.forEach((layout, seat) => this.wells[seat].draw(frame, layout, sides[seat], options));
  }

  private drawBackdrop(frame: Frame, level: number, drawFront: (target: Frame) => void): void {
    const isText = frame.look.kind === 'text';
    const season = isText ? seasonAt(level) : 0;
    const backdrop = this.backdrop.get([frame.width, frame.height, frame.look, season], () =>
      isText ? textBackdrop(frame, season, drawFront) : backdropFrame(frame),
    );
    frame.copy(backdrop, 0, frame.height - 1);
  }
}
