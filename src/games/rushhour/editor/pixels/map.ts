import { Memo } from '../../../../core/memo';
import type { Frame } from '../../../../video/frame';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { SHADOW } from '../../../../video/pixels/filter';
import { Surface, pixelsIn } from '../../../../video/pixels/surface';
import { areaBelowStatus } from '../../../view';
import { townOf } from '../../rules/signs';
import { pixelCameraOn, type PixelCamera } from '../../view/pixels/camera';
import { SEAT_RAMPS, drawBrackets } from '../../view/pixels/cursors';
import { Sprites, fill, inset } from '../../view/pixels/sprites';
import type { Easel } from '../../view/pixels/stage';
import { marginsOf, paintPixelTown } from '../../view/pixels/town/town';
import { drawBridges } from '../../view/pixels/traffic/bridges';
import { WHOLE_MAP } from '../map-pictures';
import { networkOf, planOf } from '../plan';
import type { MapEditorState } from '../state';

function paintMap(easel: Omit<Easel, 'bitmap'>, { rows, scenery, looks }: MapEditorState): Bitmap {
  const town = townOf(rows);
  const network = networkOf(rows);
  const { bitmap } = paintPixelTown(easel.camera, town.map, planOf(town, network), { ...looks, scenery }, true);
  if (network) drawBridges({ ...easel, bitmap }, network, () => 0);
  // A large window shows more than the map, where nothing can be drawn.
  for (const margin of marginsOf(easel.camera, rows)) fill(bitmap, margin, SHADOW);
  return bitmap;
}

/** A map in the editor, with the scenery that it will have. */
export class PixelMap {
  private readonly surface = new Surface();
  private readonly layout = new Memo<Omit<Easel, 'bitmap'>>();
  private readonly town = new Memo<Bitmap>();

  draw(frame: Frame, state: MapEditorState): PixelCamera {
    const { rows, cursor, isPenDown, scenery, looks } = state;
    const area = areaBelowStatus(frame);
    const { camera, sprites } = this.layout.get([area.width, area.height], () => ({
      camera: pixelCameraOn(pixelsIn(area), WHOLE_MAP),
      sprites: new Sprites(),
    }));
    const bitmap = this.surface.begin(frame, area);
    const picture = [camera, rows.join('\n'), scenery, looks.name, looks.palette, looks.backItem];
    bitmap.tile(this.town.get(picture, () => paintMap({ camera, sprites }, state)));
    const around = inset(camera.pixelsOfBlock(cursor), -camera.px(7));
    drawBrackets({ bitmap, camera, sprites }, around, SEAT_RAMPS[Number(isPenDown)], 3.5);
    return camera;
  }
}
