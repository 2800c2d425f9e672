import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { clamp, range } from '../../../../core/numbers';
import type { LandscapeMap } from '../../../../landscape/scenario/map';
import { t } from '../../../../text/language';
import { wrapped } from '../../../../text/width';
import { attribute } from '../../../../video/attributes';
import type { Canvas } from '../../../../video/canvas';
import { drawCard } from '../../../../video/card';
import { BLACK, BLUE, BROWN, GREY, LIGHT_BLUE, LIGHT_GREEN, YELLOW } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { darkInk, ink } from '../../../../video/ink';
import { paintGradient } from '../../../../video/paint';
import { Pane } from '../../../../video/pane';
import { tallyAge, type ViewContext } from '../../../view';
import { stageNumber } from '../../rules/expedition/rules';
import { LAST_STAGE } from '../../rules/expedition/stages';
import { COUNTING_TICKS } from '../../rules/expedition/rules';
import type { ExpeditionState, Mine } from '../../rules/expedition/state';
import { HUT, MINER, SCENERY } from '../art';
import { MINER as TEXT_MINER } from '../text/art';
import { drawHut } from '../text/hut';
import { TEXT_WIDTH, tallyCard } from './cards';
import { drawPicture } from './pictures/picture';
import { RELIC_PICTURES, RELIC_SIZE } from './pictures/relics';
import { KEEPER, KEEPER_SIZE } from './pictures/wares';
import type { Morning } from './pixels/finale';

type Context = ViewContext<LandscapeMap>;

const DAWN = { top: ink(0x3868d0, LIGHT_BLUE), bottom: ink(0xffc078, LIGHT_BLUE), sun: ink(0xfff080, YELLOW) };
const CELLAR = darkInk(0x2c1c14, BLACK);
/** The lines that the card takes at the bottom. */
const CARD_LINES = 12;
const SUN = ['  \\ | /  ', '-- (_) --', '  / | \\  '];

/** Those of the maps that have been played, in their order. */
function stagesWon({ level, lastLevel, relics }: ExpeditionState, { setup }: Context): number[] {
  const stages = range(level - relics + 1, level).map((each) =>
    stageNumber(each, lastLevel, setup.levels[each - 1].danger),
  );
  return [...new Set(stages)];
}

function paintMorning(frame: Frame, sky: Rect, scale: number): Canvas {
  const { colours } = frame.look;
  const canvas = frame.canvasFor(sky);
  const middle = canvas.width >> 1;
  const ground = canvas.height - 1;
  const stand = (x: number, width: number, height: number): Rect => ({
    x: middle + scale * x,
    y: ground - scale * height,
    width: scale * width,
    height: scale * height,
  });
  paintGradient(canvas, DAWN.top, DAWN.bottom, colours);
  canvas.disc(middle - 26 * scale, ground - scale, 8 * scale, DAWN.sun[colours]);
  canvas.draw(HUT, stand(-13, 26, 11), colours);
  canvas.draw(MINER.standing, stand(-29, 6, 8), colours);
  canvas.rect(0, ground, canvas.width, 1, SCENERY.grass[colours]);
  return canvas;
}

function writeMorning(frame: Frame, sky: Rect): void {
  const pane = new Pane(frame, sky);
  const middle = sky.width >> 1;
  const [miner] = TEXT_MINER.standing;
  pane.fill(' ', attribute(GREY, BLUE));
  SUN.forEach((row, line) => pane.text(middle - 36, (sky.height >> 1) - 3 + line, row, attribute(YELLOW, BLUE)));
  drawHut(pane, { x: middle - 2, y: sky.height - miner.height }, miner.width);
  pane.draw(miner, middle - 22, sky.height - miner.height);
}

function closingWords({ stage }: Mine): string {
  return stage.hasQueen
    ? t(
        'The crown comes up, and the sun with it. Far below, the queen sulks. Mrs Mole shuts the shop for the first time ever, and the whole valley dances until the bell rings.',
      )
    : t('The lamp hangs on its nail, and the whole valley comes to see what you have brought home.');
}

/** The end of the journey: morning at the hut, and the relics in its cellar. */
export class Finale {
  private readonly morning = new Memo<Canvas>();
  private inPixels?: Morning;

  draw(frame: Frame, state: ExpeditionState, mine: Mine, context: Context): void {
    const room = frame.height - 1 - CARD_LINES;
    const stages = stagesWon(state, context);
    const shown = Math.ceil(stages.length * Math.min(1, tallyAge(state, context) / COUNTING_TICKS));
    if (frame.look.kind === 'pixels') {
      this.inPixels ??= new (require('./pixels/finale') as typeof import('./pixels/finale')).Morning();
      this.inPixels.draw(frame, room, stages, shown);
    } else this.drawInCells(frame, room, stages, shown);
    if (context.isPaused) return;
    const card = { ...tallyCard(state, mine, context), lines: wrapped(closingWords(mine), TEXT_WIDTH - 4) };
    if (state.outcome === 'playing') drawCard(frame, card, 1);
  }

  private drawInCells(frame: Frame, room: number, stages: number[], shown: number): void {
    const { width, height, look } = frame;
    const scale = look.kind === 'text' ? 1 : clamp(Math.floor(Math.min(room / 11, width / 72)), 1, 3);
    const relic = { width: scale * RELIC_SIZE.width, height: scale * RELIC_SIZE.height };
    const margin = Number(room > 11 * scale + 2);
    const sky = { x: 0, y: 0, width, height: room - relic.height - 1 - 2 * margin };
    const shelf = room - margin - 1;
    frame.fill({ x: 0, y: 0, width, height: height - 1 }, ' ', { fg: GREY, bg: CELLAR[look.colours] });
    if (look.kind === 'text') writeMorning(frame, sky);
    else
      frame.addLayer(
        this.morning.get([width, height, look], () => paintMorning(frame, sky, scale)),
        0,
        0,
      );
    const keeper = { width: scale * KEEPER_SIZE.width, height: scale * KEEPER_SIZE.height };
    drawPicture(frame, KEEPER, { x: (width >> 1) + 18 * scale, y: sky.height - keeper.height, ...keeper });
    if (look.kind === 'text')
      frame.fill({ x: 0, y: sky.height, width, height: 1 }, '"', { fg: LIGHT_GREEN, bg: BLACK });
    const pitch = Math.min(relic.width + 4, Math.floor(width / LAST_STAGE));
    const left = (width - pitch * (stages.length - 1) - relic.width) >> 1;
    stages.slice(0, shown).forEach((stage, index) =>
      drawPicture(frame, RELIC_PICTURES[stage - 1], {
        x: left + pitch * index,
        y: shelf + 1 - relic.height,
        ...relic,
      }),
    );
    if (margin) frame.fill({ x: 0, y: shelf + 1, width, height: 1 }, look.kind === 'text' ? '═' : '▀', { fg: BROWN });
  }
}
