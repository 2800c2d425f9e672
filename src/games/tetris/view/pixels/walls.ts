import { wrap } from '../../../../core/numbers';
import { chance } from '../../../../core/random';
import { CLEAR, type Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Place, Stage } from '../journey';
import type { Fabric } from './cabinets';
import { INK, METALS } from './frames';
import { Brush, roundLight } from './scenery/brush';
import { BEACONS, paintLantern } from './scenery/coast';
import { Easel } from './scenery/easel';
import { BRICK, COBALT, COPPER, GOLD, PLASTER, SNOW, STONE, TIMBER } from './scenery/materials';
import { STRAIGHT, paintDome, paintGables, windowColour, type Dome } from './scenery/towers';
import { hasRoof, scaleOf, wallsOf, type Shaft } from './shaft';

/** The light that a wall's texture adds. Places are in units, of which a square has eight. */
type Texture = (x: number, y: number) => number;

function courses(length: number, height: number): Texture {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x / length + course / 2 + 50;
    if (wrap(y, height) < 1 || wrap(along, 1) * length < 1) return -0.26;
    return 0.22 * (chance(Math.floor(along), course) - 0.5) + (wrap(y, height) > height - 1 ? 0.1 : 0);
  };
}
const logs: Texture = (x, y) =>
  [-0.34, -0.08, 0.06, 0.18][Math.floor(wrap(y, 4))] + 0.12 * (chance(Math.floor(x / 4) + 50, Math.floor(y)) - 0.5);
const twist: Texture = (x, y) => 0.24 * Math.sin(0.8 * (y + x)) - 0.08;

/** The well is built anew for each stage. */
const MASONRY: Record<Stage, { material: number; texture: Texture; dome: Dome }> = {
  night: { material: STONE, texture: courses(6, 4), dome: ['plain', GOLD] },
  dawn: { material: BRICK, texture: courses(5, 3), dome: ['plain', GOLD] },
  summer: { material: TIMBER, texture: logs, dome: ['spiral', COPPER, GOLD] },
  storm: { material: STONE, texture: courses(8, 5), dome: ['ribs', COPPER] },
  winter: { material: SNOW, texture: courses(9, 7), dome: ['spiral', COBALT, SNOW] },
  festival: { material: COPPER, texture: twist, dome: ['spiral', BRICK, PLASTER] },
};
/** In units. */
const STOREYS = 4,
  LINTEL = 6;

export function fabricOf(easel: Easel, place: Place, stage: Stage): Fabric {
  const paints = place === 'strait' ? BEACONS.map(({ paint }) => paint) : [COPPER];
  return { stone: masonryOf(easel, stage), tiles: paints.map((paint) => easel.ramp(paint)) };
}

/** What the walls of a stage are built of. */
function masonryOf(easel: Easel, stage: Stage): Ramp {
  return easel.ramp(MASONRY[stage].material);
}

function paintBand(brush: Brush, y: number, radius: number, metal: Ramp, enamel: Ramp): void {
  brush.turned(0, y - 1, radius, 6, STRAIGHT, (side, rise) => {
    if (rise < 0.17) return INK;
    const isRim = rise < 0.34 || rise > 0.83;
    return brush.tone(isRim ? metal : enamel, roundLight(side) + (rise > 0.83 ? 0.2 : -0.05));
  });
  brush.box(-1, y + 1.5, 2, 2, metal[4]);
}

/** One wall: a tower in the colours of its `seat`, with a dome or a lantern. */
function paintTower(brush: Brush, radius: number, height: number, stage: Stage, seat?: number, isLit = false): void {
  const { material, texture, dome } = MASONRY[stage];
  const wall = brush.easel.ramp(material);
  const metal = METALS[seat ?? 0];
  const enamel = brush.easel.ramp(seat === undefined ? COPPER : BEACONS[seat].paint);
  brush.turned(0, 0, radius, height, STRAIGHT, (side, _, y) =>
    brush.tone(wall, roundLight(side) - 0.04 + texture(side * radius, y)),
  );
  for (let storey = 0; storey < STOREYS; storey++) {
    const y = Math.round((storey * height) / STOREYS);
    paintBand(brush, Math.round(y + height / STOREYS) - 5, radius, metal, enamel);
    brush.arch(0, y + 14, 4, 10, wall[0]);
    brush.arch(0, y + 15, 2, 7, windowColour(brush, wall));
    brush.box(-2, y + 13, 4, 1, wall[5]);
  }
  if (isLit) paintLantern(brush.moved(0, height, 0.9), seat!);
  else paintDome(brush, height, radius, seat ? ['ribs', COBALT] : dome);
}

/** The floor goes down to the bottom of the scene, with a cornice and arches. */
function paintFooting(brush: Brush, width: number, depth: number, stage: Stage, metalAt: (x: number) => Ramp): void {
  const { material } = MASONRY[stage];
  const wall = brush.easel.ramp(stage === 'festival' ? STONE : material);
  const texture = stage === 'summer' ? logs : courses(8, 4);
  const colourAt = (x: number, y: number): Colour => {
    if (y > -2) return metalAt(x)[y > -1 ? 4 : 2];
    if (y > -3) return INK;
    const bay = wrap(x - width / 2, 16) - 8;
    if (Math.abs(bay) < 5 && (y < -17 || Math.hypot(bay, y + 17) < 5)) return wall[bay < -3 ? 1 : 0];
    return brush.tone(wall, 0.52 + texture(x, y - 1));
  };
  brush.area(0, -depth, width, depth, colourAt);
}

/** A lintel with battlements, which rises to an arch in the middle. The brush stands on the middle of the shaft. */
function paintRoof(brush: Brush, half: number, stage: Stage, metalAt: (x: number) => Ramp): void {
  const wall = masonryOf(brush.easel, stage);
  const { texture } = MASONRY[stage];
  brush.area(-half, 0, 2 * half, 18, (x, y) => {
    const metal = metalAt(x);
    if (y < 1) return metal[1];
    if (y < 2) return metal[4];
    const arch = 17 * (1 - Math.abs(x / (0.82 * half)) ** 2.6);
    const battlement = LINTEL + (wrap(Math.abs(x) - half, 6) < 3 ? 4 : 1);
    if (y > Math.max(arch, battlement)) return CLEAR;
    if (y < arch && y > arch - 2) return metal[y > arch - 1 ? 4 : 2];
    return brush.tone(wall, (y < arch ? 0.42 : 0.62) + texture(x, y));
  });
}

/** The walls, the roof and the floor of a well, in the light of a scene. `owner` is its side in a match. */
export function paintWalls(
  bitmap: Bitmap,
  scene: Easel,
  shaft: Shaft,
  place: Place,
  stage: Stage,
  owner?: number,
): void {
  const { x, y, width, height, wall, square, headroom } = shaft;
  const scale = scaleOf(shaft);
  const easel = new Easel({ width: width + 2 * wall, height: bitmap.height }, scene.mood, scale);
  const brushAt = (left: number, top: number): Brush => new Brush(easel, { x: left - x + wall, y: top }, scale);
  const isTwin = place === 'strait';
  const across = easel.width / scale;
  const metalAt = (left: number): Ramp => METALS[isTwin && left > across / 2 ? 1 : (owner ?? 0)];
  if (!headroom) {
    paintGables(brushAt(x + width / 2, y), 5, width / scale / 2, width / square, easel.ramp(BRICK));
    paintFooting(brushAt(x - wall, y - 6 * scale), across, 6, stage, metalAt);
  }
  if (headroom && hasRoof(shaft))
    paintRoof(brushAt(x + width / 2, y - headroom), width / scale / 2, stage, (left) => metalAt(left + across / 2));
  wallsOf(shaft).forEach((left, seat) =>
    paintTower(
      brushAt(left + wall / 2, y + height),
      (wall / 2 - 1) / scale,
      (height + (hasRoof(shaft) ? headroom : 0)) / scale,
      stage,
      isTwin ? seat : owner,
      isTwin,
    ),
  );
  paintFooting(brushAt(x - wall, y + height + 1), across, (bitmap.height - y - height) / scale, stage, metalAt);
  bitmap.draw(outlined(easel.bitmap, INK), x - wall - 1, -1);
}
