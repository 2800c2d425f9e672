import { Memo } from '../../../core/memo';
import { t } from '../../../text/language';
import { shortened } from '../../../text/width';
import type { ColourMode } from '../../../video/look';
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
    if ('sides' in state) return this.drawMatch(state, frame, context);
    const { colours } = frame.look;
    const isClassic = state.mode === CLASSIC;
    const layout = this.layout.get([frame.width, frame.height, colours], () =>
      layOut(frame, state.well[0].length, isClassic ? 0 : ENTRY_ROWS, colours),
    );
    const isPlain = isClassic && layout.size === 2;
    const isHidden = context.isPaused && !isClassic;
    this.bannerLine = isClassic && layout.well.y > 1 ? 0 : undefined;
    const { keysFor, roster } = context;
    const inputs = [
      frame.width,
      frame.height,
      frame.look,
      colours,
      isHidden,
      keysFor,
      roster?.names.join(),
      ...panelContents(state),
    ];
    const options = { colours, isPlain, isHidden, ownSeat: roster?.seat };
    // Most frames only move a piece, so all but the well's contents is kept.
    const surroundings = this.surroundings.get(inputs, () => {
      const fresh = new Frame(frame.width, frame.height, frame.look);
      if (isPlain && frame.width < 100) drawDesktop(fresh);
      else this.drawBackdrop(fresh, colours);
      drawPanels(fresh, layout, state, { ...context, isPaused: isHidden }, isPlain);
      drawEmptyWell(fresh, layout, state.chutes.length === 1 ? 'TETRIS' : 'DUPLIX', options);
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
    const layouts = layOutMatch(frame, colours);
    this.drawBackdrop(frame, colours);
    layouts.forEach((layout, seat) => {
      drawSidePanel(frame, layout, sides[seat], seat, context);
      drawThreat(frame, layout.threatX, layout, sides[seat]);
    });
    layouts.forEach((layout, seat) => {
      const options = { colours, isHidden: isPaused, isOver: outcome !== 'playing' };
      drawEmptyWell(frame, layout, titles[seat], options);
      this.wells[seat].draw(frame, layout, sides[seat], options);
    });
  }

  private drawBackdrop(frame: Frame, colours: ColourMode): void {
    if (colours === 'mono') return drawDesktop(frame);
    const inputs = [frame.width, frame.height, frame.look, colours];
    frame.copy(this.backdrop.get(inputs, () => backdropFrame(frame, colours)));
  }
}
