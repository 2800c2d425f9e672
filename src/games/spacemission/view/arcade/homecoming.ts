import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { phrase, t, translated } from '../../../../text/language';
import { textWidth } from '../../../../text/width';
import type { Canvas } from '../../../../video/canvas';
import { BLACK, GREY, WHITE } from '../../../../video/colour';
import { dotsIn } from '../../../../video/dots';
import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { ViewContext } from '../../../view';
import { PHASE_TICKS } from '../../rules/arcade/rules';
import { VoyagePainter } from '../home/blocks';
import type { PixelVoyage } from '../home/pixels/voyage';
import { VoyageWriter } from '../home/text';
import { voyageAt } from '../home/voyage';

const EPILOGUE = [
  phrase('Behind you, the last of their fleet burns out.'),
  phrase('For the first time in weeks, the radar is silent.'),
  phrase('Ahead, one star turns blue, and grows seas and clouds.'),
  phrase('The radio crackles: "We left the runway lights on for you."'),
];
const FIRST_LINE_AT = 20;
const TICKS_PER_LINE = 115;
/** The epilogue, and a line above and below it. */
const CAPTION_LINES = EPILOGUE.length + 2;

/** Each line is typed out in its turn, and dims when the next begins. */
function writeEpilogue(frame: Frame, top: number, age: number): void {
  EPILOGUE.forEach((english, line) => {
    const text = translated(english);
    const typed = Math.max(0, age - FIRST_LINE_AT - line * TICKS_PER_LINE);
    const isPast = typed > TICKS_PER_LINE && line < EPILOGUE.length - 1;
    frame.text((frame.width - textWidth(text)) >> 1, top + line, text.slice(0, typed), { fg: isPast ? GREY : WHITE });
  });
}

/** The flight home after the last level, above its epilogue. */
export class Homecoming {
  private readonly canvas = new Memo<Canvas>();
  private readonly painter = new VoyagePainter();
  private readonly writer = new VoyageWriter();
  private pixelVoyage?: PixelVoyage;

  draw(
    frame: Frame,
    area: Rect,
    age: number,
    { keysFor, sinceTick = 1, isAtEnd }: Pick<ViewContext, 'keysFor' | 'sinceTick' | 'isAtEnd'>,
  ): void {
    const sky = { ...area, height: area.height - CAPTION_LINES };
    const caption = { ...area, y: sky.y + sky.height, height: CAPTION_LINES };
    const skip = t('{key}: skip', { key: keysFor('retry')[0] });
    if (frame.look.kind === 'pixels') this.pixels().draw(frame, area, CAPTION_LINES, Math.max(0, age + sinceTick - 1));
    else {
      this.drawSky(frame, sky, age);
      frame.fill(caption, ' ', { fg: GREY, bg: BLACK });
    }
    writeEpilogue(frame, caption.y + 1, isAtEnd ? Infinity : age);
    frame.text(area.x + area.width - textWidth(skip) - 1, area.y + area.height - 1, skip, { fg: GREY });
  }

  private pixels(): PixelVoyage {
    this.pixelVoyage ??= new (require('../home/pixels/voyage') as typeof import('../home/pixels/voyage')).PixelVoyage();
    return this.pixelVoyage;
  }

  private drawSky(frame: Frame, sky: Rect, age: number): void {
    const voyage = voyageAt(dotsIn(sky), age, PHASE_TICKS.homecoming);
    if (frame.look.kind === 'text') return this.writer.write(new Pane(frame, sky), voyage);
    const canvas = this.canvas.get([sky.width, sky.height, frame.look], () => frame.canvasFor(sky));
    this.painter.paint(canvas, voyage, frame.look);
    frame.addLayer(canvas, sky.x, sky.y);
  }
}
