import { Memo } from '../../core/memo';
import { t } from '../../text/language';
import { shortened } from '../../text/width';
import type { ColourMode } from '../../video/adapters';
import { drawDesktop } from '../../video/boxes';
import type { Frame } from '../../video/frame';
import type { View, ViewContext } from '../view';
import { backdropFrame } from './backdrop';
import { layOut, layOutMatch } from './layout';
import { CLASSIC } from './modes';
import { drawPanels } from './panels';
import type { TetrisState } from './state';
import { isAgainstComputer, type VersusState } from './versus';
import { drawSidePanel, drawThreat } from './versus-panels';
import { ENTRY_ROWS } from './well';
import { WellPicture } from './well-picture';

function titlesOf({ setup, company }: ViewContext): string[] {
  if (company) return company.names.map((name, seat) => (seat === company.seat ? t('YOU') : shortened(name, 16)));
  return isAgainstComputer(setup.choices) ? [t('YOU'), t('COMPUTER')] : [t('PLAYER 1'), t('PLAYER 2')];
}

export class TetrisView implements View<TetrisState | VersusState> {
  bannerLine?: number;
  private readonly wells = [new WellPicture(), new WellPicture()];
  private readonly backdrop = new Memo<Frame>();

  draw(state: TetrisState | VersusState, frame: Frame, context: ViewContext): void {
    if ('sides' in state) return this.drawMatch(state, frame, context);
    const { colours } = context;
    const isClassic = state.mode === CLASSIC;
    const layout = layOut(frame, state.well[0].length, isClassic ? 0 : ENTRY_ROWS, colours);
    const isPlain = isClassic && layout.size === 2;
    const isHidden = context.isPaused && !isClassic;
    this.bannerLine = isClassic && layout.well.y > 1 ? 0 : undefined;
    if (isPlain && frame.width < 100) drawDesktop(frame);
    else this.drawBackdrop(frame, colours);
    drawPanels(frame, layout, state, { ...context, isPaused: isHidden }, isPlain);
    const title = state.chutes.length === 1 ? 'TETRIS' : 'DUPLIX';
    this.wells[0].draw(frame, layout, state, { colours, title, isPlain, isHidden, ownSeat: context.company?.seat });
  }

  private drawMatch({ sides, outcome }: VersusState, frame: Frame, context: ViewContext): void {
    const { colours, isPaused } = context;
    const titles = titlesOf(context);
    const layouts = layOutMatch(frame, colours);
    this.drawBackdrop(frame, colours);
    layouts.forEach((layout, seat) => {
      drawSidePanel(frame, layout, sides[seat], seat, context);
      drawThreat(frame, layout.threatX, layout, sides[seat]);
    });
    layouts.forEach((layout, seat) => {
      const options = { colours, title: titles[seat], isHidden: isPaused, isOver: outcome !== 'playing' };
      this.wells[seat].draw(frame, layout, sides[seat], options);
    });
  }

  private drawBackdrop(frame: Frame, colours: ColourMode): void {
    if (colours === 'mono') drawDesktop(frame);
    else frame.copy(this.backdrop.get([frame.width, frame.height, colours], () => backdropFrame(frame, colours)));
  }
}
