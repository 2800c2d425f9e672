import { shortened } from '../../text/width';
import { drawFigures, drawGauge, livesText } from '../../video/boxes';
import { scratchCanvas } from '../../video/canvas';
import { BLACK, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../video/colour';
import { standardOrLarge, type View } from '../view';
import { DEATH_TEXTS, captionText } from './captions';
import { Field } from './field';
import type { Level } from './level';
import { FULL_CLOCK, playerOf, secondsLeft, type QuappeState } from './rules';

export const view: View<QuappeState, Level> = {
  size: standardOrLarge,

  draw(state, frame, context) {
    const { players, frog, caption } = state;
    const { setup } = context;
    const { world, lives } = playerOf(state);
    const canvas = scratchCanvas(frame.width, 2 * (frame.height - 4), BLACK);
    new Field(canvas, world, context).draw(state);
    canvas.drawOn(frame, 0, 1);

    const scores = players.map(({ score }, index) => [
      players.length > 1 ? `${index === state.turn ? '►' : ' '}Player ${index + 1}` : 'Score',
      score,
    ]);
    drawFigures(frame, 1, 0, {
      ...Object.fromEntries(scores),
      Level: `${state.level}/${setup.levels.length}`,
      Frogs: livesText(lives),
      Best: context.best ?? '-',
    });
    const [clockLine, captionLine] = [frame.height - 3, frame.height - 2];
    const share = frog.clock / FULL_CLOCK;
    drawFigures(frame, 1, clockLine, { Time: String(secondsLeft(state)).padStart(2) });
    drawGauge(frame, 9, clockLine, frame.width - 10, share, share < 0.2 ? LIGHT_RED : LIGHT_GREEN);
    if (!caption.ticks) frame.centred(captionLine, shortened(world.level.name, 60), { fg: GREY });
    else frame.centred(captionLine, `  ${captionText(state)}  `, { fg: BLACK, bg: YELLOW });
    // The player's eyes are on the frog, so a death is told in the field too, on the half where the frog is not.
    if (frog.death)
      frame.centred(Math.round(canvas.height * (frog.row > 5 ? 0.36 : 0.16)), `  ${DEATH_TEXTS[frog.death]}  `, {
        fg: WHITE,
        bg: RED,
      });
  },
};
