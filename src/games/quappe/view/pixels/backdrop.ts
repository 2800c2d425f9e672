import { Memo } from '../../../../core/memo';
import { chance } from '../../../../core/random';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { Surface, pixelsIn } from '../../../../video/pixels/surface';
import { plant } from './easel';
import { paintLawn } from './ground/lawn';
import { oneOf } from './ground/plot';
import { SHADE } from './palette';
import type { Stage } from './stage';
import type { Theme } from './theme';

function paintWilderness(stage: Stage, theme: Theme): Bitmap {
  const { across, down } = stage;
  const { width, height } = pixelsIn(stage.room);
  const bitmap = new Bitmap(width, height);
  paintLawn({ bitmap, theme, across, down, top: 0, height, row: 0 });
  const growth = [...theme.hedges, ...theme.shrubs];
  for (let y = 0; y < height + 16 * down; y += Math.round(9 * down))
    for (let x = 0; x < width; x += Math.round(17 * across))
      plant(
        bitmap,
        stage,
        oneOf(growth, chance(x, y)),
        x + 14 * across * chance(y, x),
        y + 5 * down * chance(x + 1, y),
      );
  bitmap.rect(0, 0, width, height, SHADE);
  return bitmap;
}

/** The layers of a picture: the field, and in a very wide window the wilderness on both sides of it. */
export class Backdrop {
  private readonly field = new Surface();
  private readonly sides = new Surface();
  private readonly wilderness = new Memo<Bitmap>();

  /** Gives the field's bitmap. */
  begin(frame: Frame, stage: Stage, theme: Theme): Bitmap {
    if (stage.area.width < stage.room.width)
      this.sides
        .begin(frame, stage.room)
        .tile(this.wilderness.get([stage, theme], () => paintWilderness(stage, theme)));
    return this.field.begin(frame, stage.area);
  }
}
