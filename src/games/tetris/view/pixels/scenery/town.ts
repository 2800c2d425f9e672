// The six scenes of Tetris. The well stands in the middle and the boxes at the top, so the sights are low down at the sides.

import { range } from '../../../../../core/numbers';
import type { Stage } from '../../journey';
import type { Life } from '../diorama';
import { Brush } from './brush';
import {
  paintBelfry,
  paintCathedral,
  paintClockTower,
  paintMinster,
  paintRampart,
  paintStreetLamp,
  paintTent,
  paintWallTower,
} from './buildings';
import { FAR, FRONT, LAMPLIGHT, NEAR, SKY, type Easel } from './easel';
import { paintQuay, paintRidge, paintSkyline, paintWater, scatter } from './land';
import * as life from './life';
import { BRICK, COBALT, COPPER, FIR, GOLD, LEAF, PLASTER, SNOW, STONE, TIMBER } from './materials';
import { paintBirch, paintFir, paintFoliage, paintReeds, paintSunflower } from './plants';
import { paintAurora, paintClouds, paintOrb, paintSky, paintStars } from './sky';
import { paintCottage, paintFence, paintMill, paintSnowman, paintTimberChurch } from './village';
import { balloon, sailingBoat, steamer } from './vessels';

/** In units from the bottom. */
const HORIZON = 45,
  RIVER = 19,
  BANK = 25;

function paintEmbankment(easel: Easel): void {
  paintQuay(easel, RIVER, BANK - RIVER);
  scatter(easel, 34, 3, (share) => paintStreetLamp(Brush.at(easel, share, BANK)));
  paintWater(easel, RIVER);
}

function paintBushes(easel: Easel, up: number, gap: number, material: number): void {
  scatter(easel, gap, up, (share, luck) =>
    paintFoliage(Brush.at(easel, share, up), 3, 4 + 5 * luck, 3 + 2 * luck, easel.ramp(material)),
  );
}

function paintForest(easel: Easel, up: number, haze: number): void {
  const needles = easel.hazy(FIR, haze);
  scatter(easel, 5, up, (share, luck) => paintFir(Brush.at(easel, share, up - 6), 15 + 11 * luck, undefined, needles));
}

function night(easel: Easel): Life[] {
  paintStars(easel, HORIZON);
  paintClouds(easel, HORIZON, 3);
  paintOrb(easel, 'moon', 0.945, 146, HORIZON);
  easel.depth = FAR;
  paintSkyline(easel, BANK, 44, 0.6);
  easel.depth = NEAR;
  paintMinster(Brush.at(easel, 0.285, BANK + 6, 0.62), ['plain', GOLD]);
  paintBelfry(Brush.at(easel, 0.385, BANK, 0.72), ['plain', GOLD]);
  paintMinster(Brush.at(easel, 0.65, BANK, 0.66), ['plain', GOLD]);
  paintRampart(easel, BANK, 15, BRICK);
  for (const share of [0.17, 0.735]) paintWallTower(Brush.at(easel, share, BANK), BRICK, COPPER);
  paintClockTower(Brush.at(easel, 0.048, BANK), BRICK);
  scatter(easel, 19, 2, (share, luck) => paintFir(Brush.at(easel, share, BANK - 1), 11 + 8 * luck));
  paintCathedral(Brush.at(easel, 0.875, BANK));
  paintEmbankment(easel);
  return [
    life.twinkling(easel),
    life.glinting(easel, RIVER, NEAR),
    life.drifting(easel, steamer(easel, 1), 0.02, 5, 2, NEAR),
  ];
}

function dawn(easel: Easel): Life[] {
  paintClouds(easel, HORIZON + 20, 12, true);
  paintOrb(easel, 'sun', 0.2, 70, HORIZON);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(STONE, 0.7), BANK, 72, 4);
  paintForest(easel, 36, 0.45);
  easel.depth = NEAR;
  paintRidge(easel, easel.ramp(FIR), RIVER, 44, 9);
  paintBelfry(Brush.at(easel, 0.05, BANK, 1.05), ['plain', GOLD]);
  paintMinster(Brush.at(easel, 0.5, BANK + 4, 0.9), ['plain', COPPER]);
  paintMinster(Brush.at(easel, 0.885, BANK + 6, 1.15), ['stars', COBALT, GOLD]);
  paintRampart(easel, BANK - 2, 9, PLASTER);
  for (const share of [0.31, 0.73]) paintWallTower(Brush.at(easel, share, BANK - 2, 0.8), PLASTER, BRICK);
  paintBushes(easel, RIVER + 1, 13, FIR);
  paintWater(easel, RIVER);
  easel.depth = FRONT;
  paintReeds(easel, easel.ramp(FIR));
  const boat = life.drifting(easel, sailingBoat(easel, 1.1, BRICK), 0.12, 7, 1.2, NEAR);
  return [life.glinting(easel, RIVER, NEAR), boat, life.birds(easel, 115, easel.ramp(STONE)[0])];
}

function summer(easel: Easel): Life[] {
  const leaves = easel.ramp(LEAF);
  paintClouds(easel, HORIZON + 10, 21);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(COBALT, 0.65), 10, 96, 14, 0.5);
  paintForest(easel, 38, 0.35);
  paintRidge(easel, leaves, 10, 60, 6);
  easel.depth = NEAR;
  paintRidge(easel, easel.ramp(GOLD), 10, 44, 17);
  const hub = paintMill(Brush.at(easel, 0.21, 27));
  for (const share of [0.32, 0.45, 0.56, 0.7]) paintCottage(Brush.at(easel, share, 24, 0.85), easel.ramp(BRICK));
  paintTimberChurch(Brush.at(easel, 0.885, 22, 1.1));
  paintRidge(easel, leaves, 0, 27, 23);
  paintBushes(easel, 17, 30, FIR);
  easel.depth = FRONT;
  for (const [share, height] of [
    [0.085, 72],
    [0.03, 104],
    [0.5, 90],
    [0.745, 56],
  ])
    paintBirch(Brush.at(easel, share, 8), height, leaves);
  paintReeds(easel, leaves.slice(1));
  scatter(easel, 11, 8, (share, luck) => paintSunflower(Brush.at(easel, share, 0), 6 + 11 * luck, leaves));
  return [
    life.drifting(easel, balloon(easel, 0.6), 0.01, 140, 0.5, SKY),
    life.drifting(easel, balloon(easel, 1, BRICK), 0.8, 142, 0.4, SKY),
    life.sails(easel, hub),
    life.birds(easel, 90, easel.ramp(PLASTER)[5]),
  ];
}

function storm(easel: Easel): Life[] {
  paintClouds(easel, HORIZON, 33, true);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(STONE, 0.5), BANK, 95, 31, 1);
  paintForest(easel, 38, 0.25);
  easel.depth = NEAR;
  paintMinster(Brush.at(easel, 0.17, BANK + 4, 0.7), ['ribs', COPPER]);
  paintMinster(Brush.at(easel, 0.5, BANK + 4), ['ribs', COPPER]);
  paintBelfry(Brush.at(easel, 0.96, BANK, 0.85), ['plain', GOLD]);
  paintRampart(easel, RIVER, 22, STONE);
  for (const [share, size] of [
    [0.04, 1.5],
    [0.3, 1],
    [0.72, 0.9],
  ])
    paintWallTower(Brush.at(easel, share, RIVER, size), STONE, BRICK);
  paintClockTower(Brush.at(easel, 0.86, RIVER, 1.15), STONE);
  paintEmbankment(easel);
  paintWater(easel, RIVER, 0.8);
  return [life.lightning(easel), life.glinting(easel, RIVER, NEAR), life.rain(easel)];
}

function winter(easel: Easel): Life[] {
  const snow = easel.ramp(SNOW);
  paintAurora(easel);
  paintStars(easel, HORIZON);
  easel.depth = FAR;
  paintRidge(easel, easel.hazy(SNOW, 0.4), 0, 104, 41, 1);
  paintForest(easel, 36, 0.3);
  easel.depth = NEAR;
  paintRidge(easel, snow.slice(1), 0, 42, 44);
  paintMinster(Brush.at(easel, 0.885, 22, 1.1), ['spiral', COBALT, SNOW]);
  paintBelfry(Brush.at(easel, 0.5, 22, 0.9), ['plain', GOLD]);
  scatter(easel, 26, 12, (share, luck) => share < 0.78 && paintFir(Brush.at(easel, share, 22), 20 + 16 * luck, snow));
  const houses = [
    [0.14, 15, 1.2],
    [0.27, 19, 1],
    [0.41, 16, 1],
    [0.6, 18, 1],
    [0.72, 14, 1.1],
  ];
  const chimneys = houses.map(([share, up, size]) => paintCottage(Brush.at(easel, share, up, size), snow));
  paintRidge(easel, snow.slice(2), 0, 20, 47);
  easel.depth = FRONT;
  for (const [share, height] of [
    [0.025, 88],
    [0.985, 42],
  ])
    paintFir(Brush.at(easel, share, 2), height, snow);
  paintFence(Brush.at(easel, 0.09, 7), 52, snow);
  paintFence(Brush.at(easel, 0.83, 5), 50, snow);
  paintSnowman(Brush.at(easel, 0.275, 3));
  paintSnowman(Brush.at(easel, 0.765, 2, 1.15));
  for (const share of [0.21, 0.81]) paintStreetLamp(Brush.at(easel, share, 6, 1.2));
  return [life.twinkling(easel), ...chimneys.map((chimney) => life.smoke(easel, chimney)), life.snowfall(easel)];
}

/** Strings of lanterns that hang from pole to pole. */
function paintGarlands(easel: Easel): void {
  const brush = Brush.at(easel, 0, BANK);
  const lanterns = [LAMPLIGHT[3], ...[BRICK, COPPER, COBALT].map((hex) => easel.ramp(hex)[5])];
  for (const step of range(0, Math.ceil(easel.width / easel.unit / 4))) {
    const y = 15 - 6 * Math.sin((Math.PI * (step % 9)) / 9);
    if (step % 9 === 0) brush.line(4 * step, 0, 4 * step, 16, easel.ramp(TIMBER)[1]);
    brush.box(4 * step - 1, y, 2, 2, lanterns[step % lanterns.length]);
  }
}

function festival(easel: Easel): Life[] {
  paintStars(easel, HORIZON);
  paintClouds(easel, HORIZON, 52, true);
  easel.depth = FAR;
  paintSkyline(easel, BANK, 36, 0.5);
  easel.depth = NEAR;
  const stand = Brush.at(easel, 0.125, BANK);
  for (const x of [-15, -14, 14, 15]) stand.line(x, 0, 0, 40, easel.ramp(PLASTER)[3]);
  paintClockTower(Brush.at(easel, 0.5, BANK), BRICK);
  for (const share of [0.37, 0.63]) paintMinster(Brush.at(easel, share, BANK, 0.7), ['plain', GOLD]);
  paintCathedral(Brush.at(easel, 0.875, BANK));
  [0.03, 0.2, 0.3, 0.44, 0.57, 0.71].forEach((share, index) =>
    paintTent(Brush.at(easel, share, BANK), [BRICK, COBALT, COPPER][index % 3]),
  );
  paintGarlands(easel);
  paintEmbankment(easel);
  return [
    life.fireworks(easel),
    life.wheel(easel, stand.pixelAt(0, 40), 29 * easel.unit, [BRICK, COPPER, COBALT]),
    life.glinting(easel, RIVER, NEAR),
    life.drifting(easel, steamer(easel, 1), 0.7, 4, 2, NEAR),
  ];
}

const SCENES = { night, dawn, summer, storm, winter, festival };

export function paintTown(easel: Easel, stage: Stage): Life[] {
  paintSky(easel, HORIZON);
  return SCENES[stage](easel);
}
