import { overlap, type Point, type Rect } from '../../../../../core/geometry';
import { scrambleText } from '../../../../../core/random';
import { noise } from '../../../../../video/paint';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { BONUS_PALETTE } from '../../art';
import type { Looks } from '../../picture';
import type { Plan } from '../../ways/plan';
import type { PixelCamera } from '../camera';
import { shade } from '../palette';
import { speckle } from '../sprites';
import { BLUE_HOUR, DAY, NIGHT, darken, limitColours, soften } from './light';
import { Markings } from './markings';
import { buildInParcels } from './parcels';
import { Plots, cellsInView } from './plots';
import { buildTunnels, paintRoutes } from './routes';
import { Site } from './site';
import { Streets } from './streets';
import { themeOf } from './themes';

const MOST_COLOURS = 108;
/** In units of the art. */
const LAMP_REACH = 24;

/** All of a town that never moves. */
export interface Town {
  bitmap: Bitmap;
  /** The parts of it that lie over the traffic. */
  covers: Rect[];
  chimneys: Point[];
  isDark: boolean;
}

function paintGround(site: Site): void {
  const { ground, materials } = site;
  const patch = site.px(11);
  for (let y = 0; y < ground.height; y += 2) {
    for (let x = 0; x < ground.width; x += 2) {
      const level = 2.1 + 1.8 * noise(x / patch, (1.5 * y) / patch, 1);
      for (const row of [y, y + 1]) ground.rect(x, row, 2, 1, shade(materials.ground, level + speckle(x, row) - 0.5));
    }
  }
  // Tufts, or ripples in sand and snow.
  for (let count = (ground.width * ground.height) / 130; count > 0; count--) {
    const { x, y } = site.somewhereIn({ x: 0, y: 0, ...site.camera.size });
    ground.rect(x, y, 2, 1, materials.ground[1 + (x % 2)]);
    ground.plot(x + (y % 2), y - 1, materials.ground[4 + (x % 2)]);
  }
}

/** The parts of the picture that lie outside the map. */
export function marginsOf(camera: PixelCamera, rows: string[]): Rect[] {
  const { width, height } = camera.size;
  const map = camera.pixelsOf({ x: 0, y: 0, width: 2 * rows[0].length, height: 2 * rows.length });
  const [right, bottom] = [map.x + map.width, map.y + map.height];
  return [
    { x: 0, y: 0, width, height: map.y },
    { x: 0, y: bottom, width, height: height - bottom },
    { ...map, x: 0, width: map.x },
    { ...map, x: right, width: width - right },
  ].filter((margin) => margin.width > 0 && margin.height > 0);
}

/** A draft is a map in the editor. It has no tunnels, and its houses stay put while streets are drawn elsewhere. */
export function paintPixelTown(camera: PixelCamera, rows: string[], plan: Plan, looks: Looks, isDraft = false): Town {
  const theme = themeOf(looks);
  const isBonus = looks.palette === BONUS_PALETTE;
  const isDark = isBonus || Boolean(theme.isDark);
  const site = new Site(camera, { ...theme, isDark }, scrambleText(looks.name));
  const streets = new Streets(camera, rows, plan);
  paintGround(site);
  if (isDraft) buildInParcels(site, streets, theme, plan);
  else new Plots(site, streets, theme).build(plan, cellsInView(camera));
  streets.paint(site);
  new Markings(site, streets, rows, plan).paint();
  paintRoutes(site, streets, plan.routes);
  const tunnels = isDraft ? [] : buildTunnels(site, rows, plan.routes);
  const bitmap = site.finish();
  soften(bitmap, theme.ground[2]);
  darken(bitmap, isBonus ? BLUE_HOUR : isDark ? NIGHT : DAY, isDark ? site.lamps : [], site.px(LAMP_REACH));
  limitColours(bitmap, MOST_COLOURS);
  const inView = tunnels.filter((tunnel) => overlap(tunnel, { x: 0, y: 0, ...camera.size }));
  return { bitmap, covers: [...marginsOf(camera, rows), ...inView], chimneys: site.chimneys, isDark };
}
