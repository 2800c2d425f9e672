// The six scenes of Duplix. The boxes hide most of the sky, so the lighthouses stand low down at the sides.

import type { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../../video/pixels/ramp';
import type { Stage } from '../../journey';
import type { Life } from '../diorama';
import { Brush } from './brush';
import { BEACONS, paintBreaker, paintBridge, paintIceberg, paintKeepersHouse, paintLighthouse } from './coast';
import { FAR, FRONT, NEAR, SKY, type Easel } from './easel';
import { paintRidge, paintRock, paintSkyline, paintWater, scatter } from './land';
import * as life from './life';
import { BRICK, COBALT, FIR, LEAF, PLASTER, SNOW, STONE } from './materials';
import { paintFir } from './plants';
import { paintAurora, paintClouds, paintOrb, paintSky, paintStars } from './sky';
import { balloon, sailingBoat, steamer, tallShip } from './vessels';

/** In units from the bottom. */
const HORIZON = 41;

/** Each side's rock, with its lighthouse and its keeper. */
function paintIslands(easel: Easel, cap: Ramp, snow?: Ramp): Life[] {
  const rock = easel.ramp(STONE);
  easel.depth = FRONT;
  return BEACONS.flatMap(({ light }, seat) => {
    const inwards = seat ? -1 : 1;
    // The right side's boxes leave more room.
    const brush = Brush.at(easel, seat ? 0.925 : 0.065, 3, seat ? 1.2 : 1);
    paintFir(brush.moved(-13 * inwards, 10), 20, snow);
    paintRock(brush.moved(5 * inwards, 0), 38 + seat, 13, rock, cap);
    const chimney = paintKeepersHouse(brush.moved(15 * inwards, 11, 0.9), snow ?? easel.ramp(BRICK));
    const lantern = paintLighthouse(brush.moved(0, 12), seat);
    paintRock(brush.moved(46 * inwards, 0), 7 + seat, 5, rock, snow);
    paintRock(brush.moved(-6 * inwards, -3), 15, 7, rock, snow);
    const smoke = life.smoke(easel, chimney);
    return easel.mood.isDay ? [smoke] : [smoke, life.beam(easel, lantern, light, Math.PI * seat)];
  });
}

function paintSea(easel: Easel, swell: number): Life {
  easel.depth = FAR;
  paintWater(easel, HORIZON, swell);
  return life.glinting(easel, HORIZON, FAR);
}

/** A ship and a boat that follow each other, so that one is always in sight beside the well. */
function convoy(easel: Easel, ship: Bitmap, up: number, speed: number): Life[] {
  const escort = sailingBoat(easel, 1.1, COBALT);
  return [life.drifting(easel, ship, 0.14, up, speed, NEAR), life.drifting(easel, escort, 0.74, up, speed, NEAR)];
}

function night(easel: Easel): Life[] {
  paintStars(easel, HORIZON);
  paintClouds(easel, HORIZON, 7);
  paintOrb(easel, 'moon', 0.8, 76, HORIZON);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(FIR, 0.45), HORIZON, 62, 3, 0.6);
  paintSkyline(easel, HORIZON, 6, 0.3);
  return [
    life.twinkling(easel),
    paintSea(easel, 0.1),
    ...convoy(easel, tallShip(easel, 0.85), 25, 0.8),
    ...paintIslands(easel, easel.ramp(FIR)),
  ];
}

function dawn(easel: Easel): Life[] {
  paintClouds(easel, HORIZON + 8, 15, true);
  paintOrb(easel, 'sun', 0.79, 54, HORIZON);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(STONE, 0.55), HORIZON, 52, 8, 0.4);
  const sea = paintSea(easel, 0);
  for (const [share, radius, height] of [
    [0.24, 8, 22],
    [0.2, 5, 11],
    [0.46, 14, 34],
    [0.56, 9, 20],
  ])
    paintRock(Brush.at(easel, share, 35), radius, height, easel.ramp(STONE));
  const boats = convoy(easel, sailingBoat(easel, 1, BRICK), 20, 1);
  return [sea, ...boats, ...paintIslands(easel, easel.ramp(FIR)), life.birds(easel, 55, easel.ramp(STONE)[0])];
}

function summer(easel: Easel): Life[] {
  paintClouds(easel, HORIZON + 5, 27);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(COBALT, 0.6), HORIZON, 72, 12, 0.8);
  paintRidge(easel, easel.hazy(LEAF, 0.25), HORIZON, 56, 19);
  scatter(easel, 12, 4, (share, luck) =>
    paintKeepersHouse(Brush.at(easel, share, HORIZON + 3 * luck, 0.36), easel.ramp(BRICK)),
  );
  return [
    life.drifting(easel, balloon(easel, 0.7, BRICK), 0.78, 66, 0, SKY),
    paintSea(easel, 0.15),
    ...convoy(easel, tallShip(easel, 0.8), 27, 0.7),
    life.drifting(easel, sailingBoat(easel, 0.9, COBALT), 0.2, 12, 1.5, NEAR),
    ...paintIslands(easel, easel.ramp(LEAF)),
    life.birds(easel, 50, easel.ramp(PLASTER)[5]),
  ];
}

function storm(easel: Easel): Life[] {
  paintClouds(easel, HORIZON, 36, true);
  const sea = paintSea(easel, 1);
  scatter(easel, 17, 6, (share, luck) => paintBreaker(Brush.at(easel, share, 33 + 5 * luck), 4 + 3 * luck));
  easel.depth = FRONT;
  scatter(easel, 30, 7, (share, luck) => paintBreaker(Brush.at(easel, share, 17 + 4 * luck), 8 + 5 * luck));
  const islands = paintIslands(easel, easel.ramp(FIR));
  scatter(easel, 42, 9, (share, luck) => paintBreaker(Brush.at(easel, share, -1), 10 + 7 * luck));
  return [life.lightning(easel), sea, ...convoy(easel, tallShip(easel, 0.9), 23, 1), ...islands, life.rain(easel)];
}

function winter(easel: Easel): Life[] {
  const snow = easel.ramp(SNOW);
  paintAurora(easel);
  paintStars(easel, HORIZON);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(SNOW, 0.35), HORIZON, 76, 45, 1);
  const sea = paintSea(easel, 0);
  scatter(easel, 44, 3, (share, luck) => paintIceberg(Brush.at(easel, share, 32), 9 + 9 * luck, 12 + 12 * luck));
  easel.depth = FRONT;
  scatter(easel, 17, 5, (share, luck) => paintIceberg(Brush.at(easel, share, 3 + 15 * luck), 9 - 4 * luck, 4));
  const ships = convoy(easel, steamer(easel, 0.85), 22, 1);
  return [life.twinkling(easel), sea, ...ships, ...paintIslands(easel, snow, snow), life.snowfall(easel)];
}

function festival(easel: Easel): Life[] {
  paintStars(easel, HORIZON);
  paintClouds(easel, HORIZON, 57, true);
  easel.depth = FAR;
  paintSkyline(easel, HORIZON, 15, 0.6);
  paintBridge(easel, HORIZON);
  const ships = convoy(easel, steamer(easel, 0.95), 20, 1.2);
  return [life.fireworks(easel), paintSea(easel, 0), ...ships, ...paintIslands(easel, easel.ramp(FIR))];
}

const SCENES = { night, dawn, summer, storm, winter, festival };

export function paintStrait(easel: Easel, stage: Stage): Life[] {
  paintSky(easel, HORIZON);
  return SCENES[stage](easel);
}
