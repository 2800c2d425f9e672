import { Memo } from '../../../../core/memo';
import type { Canvas } from '../../../../video/canvas';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Frame } from '../../../../video/frame';
import type { ColourMode } from '../../../../video/look';
import type { EndlessState } from '../../rules/endless/state';
import { THEMES } from '../art/themes';
import { Terrain } from '../terrain';
import { TRACK } from './art';
import type { Shot } from './camera';
import { tileAt, type Tile } from './tiles';

/** The rails glow red while the signal is on. */
function paintRails(canvas: Canvas, colours: ColourMode, isWarned: boolean): void {
  const { width, height } = canvas;
  const rail = (isWarned ? TRACK.warned : TRACK.rail)[colours];
  const sleeper = Math.floor(height / 3);
  canvas.fill(TRACK.ballast[colours]);
  // In a low lane two rails would be mere stripes, so there it is seen from the side.
  const rails = height > 4 ? [1, height - 2] : [height - 2];
  const top = height > 4 ? 0 : height - 1;
  for (let x = 1; x < width; x += 3 * sleeper) canvas.rect(x, top, sleeper, height, TRACK.sleeper[colours]);
  for (const y of rails) canvas.rect(0, y, width, 1, rail);
}

function paintTile(canvas: Canvas, { surface, variant, theme, isLikeBelow }: Tile, colours: ColourMode): void {
  const terrain = new Terrain(canvas, THEMES[theme], colours);
  const band = { top: 0, height: canvas.height };
  if (surface === 'water') terrain.paintWater(band);
  else if (surface === 'grass') terrain.paintVerge(band, variant);
  else if (surface === 'road') terrain.paintLane(band, isLikeBelow, variant);
  else paintRails(canvas, colours, surface === 'warned-rails');
}

/** The ground in blocks. Each kind of lane is painted once for each window. */
export class Ground {
  private readonly kept = new Memo<{ canvas: Canvas; tiles: Map<string, Canvas> }>();

  /** Gives a canvas that has only the ground on it. */
  paint(frame: Frame, shot: Shot, state: EndlessState): Canvas {
    const { area, laneLines } = shot;
    const { canvas, tiles } = this.kept.get([area.width, area.height, frame.look], () => ({
      canvas: frame.canvasFor(area),
      tiles: new Map(),
    }));
    for (const row of shot.rows) {
      const tile = tileAt(state, row);
      if (!tiles.has(tile.key)) {
        tiles.set(tile.key, frame.canvasFor({ width: area.width, height: laneLines }));
        paintTile(tiles.get(tile.key)!, tile, frame.look.colours);
      }
      canvas.paste(tiles.get(tile.key)!.bitmap, 0, DOTS_PER_LINE * shot.topOf(row));
    }
    return canvas;
  }
}
