import { WINDMILL, block, house } from './art/buildings';
import { LANTERN, TENT } from './art/props';
import { DRAIN, FALLEN_LEAF, TOADSTOOL, pebbles, tussock } from './art/litter';
import { JEEP, TRACTOR } from './art/local-vehicles';
import { clippedHedge, rock } from './art/plants';
import { fir, tree, willow } from './art/trees';
import { BRICK, GLASS, GOLD, IRON, PLASTER, ROSE, VIOLET, WOOD, shades, tones } from './palette';
import { barren, lush } from './planting';
import type { Theme } from './theme';

const SLATE = shades(0x181c28, 0x505868, 0xa0a8b0);
const PEAT = shades(0x140c10, 0x3c2820, 0x745438);

function dusk(): Theme {
  const leaves = shades(0x10102c, 0x1c3c40, 0x44703c, 0xd0b050);
  return {
    ...lush(leaves, shades(0x201428, 0x5c4458, 0xb88878), ROSE[2], GOLD[3]),
    water: tones(0x0c0c48, 0x1c2888, 0x4450c0, 0xf0b8c8),
    lawn: tones(0x1c2428, 0x3c5c34, 0x6c8438, 0xd0b458),
    road: tones(0x100c20, 0x282440, 0x48405c, 0xb88c78),
    sky: tones(0x401c58, 0xa03c68, 0xf07848, 0xffd878),
    earth: PEAT,
    cover: 'grass',
    paving: 'asphalt',
    marking: BRICK[5],
    horizon: 'hills',
    orb: GOLD[5],
    isDark: true,
    landmarks: [fir(leaves), tree(leaves, 1), house(BRICK, WOOD, GOLD[4]), LANTERN, WINDMILL, tree(leaves, 3)],
  };
}

function marsh(): Theme {
  const leaves = shades(0x141c0c, 0x34441c, 0x64742c, 0xacb058);
  const planting = lush(leaves, shades(0x1c2018, 0x545c48, 0xa0a480), VIOLET[3]);
  return {
    ...planting,
    water: tones(0x041c28, 0x0c4450, 0x247478, 0xa0d8c0),
    lawn: tones(0x141c10, 0x344420, 0x58642c, 0x989c50),
    road: tones(0x120e0c, 0x322a20, 0x544830, 0x8c7c54),
    sky: tones(0x344840, 0x648068, 0xa0b490, 0xe0e8c0),
    earth: PEAT,
    cover: 'grass',
    paving: 'dirt',
    horizon: 'woods',
    weather: 'fireflies',
    timber: 'mossy',
    vehicles: { 'white-car': [JEEP] },
    landmarks: [
      willow(leaves),
      willow(leaves),
      house(WOOD, leaves, GOLD[4]),
      willow(leaves),
      tree(leaves, 2),
      willow(leaves),
    ],
    litter: [...planting.litter, ...planting.shore],
  };
}

function forest(): Theme {
  const leaves = shades(0x081c14, 0x144428, 0x2c7038, 0x70a458);
  const rust = shades(0x30100c, 0x7c3014, 0xb86420, 0xe4ac48);
  const planting = lush(leaves, SLATE, rust[4]);
  return {
    ...planting,
    water: tones(0x04142c, 0x0c3860, 0x24688c, 0xa8d8e0),
    lawn: tones(0x141808, 0x38401c, 0x645c24, 0xb08838),
    road: tones(0x140c0c, 0x36261e, 0x5c4430, 0x947450),
    sky: tones(0x1c3c38, 0x487060, 0x98ac80, 0xf0e4a8),
    earth: PEAT,
    cover: 'grass',
    paving: 'dirt',
    horizon: 'woods',
    weather: 'leaves',
    vehicles: { 'white-car': [JEEP], 'red-car': [TRACTOR] },
    timber: 'mixed',
    landmarks: [fir(leaves), tree(rust, 1), fir(leaves), TENT, tree(rust, 3), fir(leaves)],
    hedges: [fir(leaves), ...planting.hedges],
    litter: [TOADSTOOL, FALLEN_LEAF, FALLEN_LEAF, FALLEN_LEAF, tussock(leaves)],
  };
}

function town(): Theme {
  const leaves = shades(0x0c1c18, 0x1c4430, 0x387044, 0x7ca060);
  return {
    ...lush(leaves, SLATE),
    water: tones(0x08102c, 0x183060, 0x345890, 0xb8c8e0),
    lawn: tones(0x1c1c28, 0x444654, 0x6c6c78, 0xb8b0a0),
    road: tones(0x0c0c14, 0x242632, 0x484850, 0xa89c70),
    sky: tones(0x181c38, 0x383c68, 0x786088, 0xd89888),
    earth: BRICK,
    cover: 'slabs',
    paving: 'asphalt',
    marking: GOLD[2],
    crossing: 0.2,
    horizon: 'towers',
    weather: 'rain',
    isDark: true,
    landmarks: [
      block(SLATE, 18, 21),
      block(BRICK, 26, 18),
      block(PLASTER, 22, 21),
      block(SLATE, 26, 17),
      block(BRICK, 22, 21),
      block(PLASTER, 18, 18),
    ],
    hedges: [clippedHedge(leaves)],
    litter: [DRAIN, FALLEN_LEAF, tussock(leaves)],
    shore: [],
  };
}

function gorge(): Theme {
  const leaves = shades(0x0c2020, 0x1c4c38, 0x3c7850, 0x84ac78);
  return {
    ...barren(leaves, SLATE),
    water: tones(0x08304c, 0x146490, 0x40a4c4, 0xf0fcff),
    lawn: tones(0x18201c, 0x3c4c40, 0x647060, 0xa8ac94),
    road: tones(0x101014, 0x2c2e36, 0x4c4e58, 0x84848c),
    sky: tones(0x384c70, 0x6888b0, 0xa8c4dc, 0xf8fcff),
    earth: SLATE,
    cover: 'grass',
    paving: 'asphalt',
    marking: PLASTER[3],
    timber: 'mixed',
    horizon: 'peaks',
    landmarks: [rock(SLATE, 22, 20), fir(leaves), rock(SLATE, 28, 18), fir(leaves), rock(SLATE, 24, 20), fir(leaves)],
    shore: [...pebbles(SLATE), tussock(leaves)],
  };
}

function night(): Theme {
  const leaves = shades(0x040c18, 0x0c2830, 0x1c4c4c, 0x4c8880);
  const cabin = house(IRON, GLASS, GOLD[4]);
  return {
    ...lush(leaves, shades(0x0c1020, 0x343c5c, 0x7880a8), GLASS[4]),
    water: tones(0x04061c, 0x0c1850, 0x203c88, 0xa0b8f0),
    lawn: tones(0x08181c, 0x184438, 0x2c684c, 0x74a878),
    road: tones(0x06060e, 0x1a1c2c, 0x403e44, 0xa89860),
    sky: tones(0x060820, 0x141c48, 0x283874, 0x6878b0),
    earth: PEAT,
    cover: 'grass',
    paving: 'asphalt',
    marking: PLASTER[2],
    horizon: 'woods',
    orb: PLASTER[5],
    weather: 'fireflies',
    isDark: true,
    landmarks: [fir(leaves), cabin, tree(leaves, 2), LANTERN, cabin, fir(leaves)],
  };
}

export const SOMBRE_THEMES = { dusk, marsh, forest, town, gorge, night };
