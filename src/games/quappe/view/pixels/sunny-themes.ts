import { CHURCH, LIGHTHOUSE, WINDMILL, house } from './art/buildings';
import { FENCE, PARASOL, SNOWMAN } from './art/props';
import { SEASHELL, STARFISH, pebbles, tussock } from './art/litter';
import { JEEP, SNOWPLOUGH, TRACTOR } from './art/local-vehicles';
import { bush, cactus, rock, thicket } from './art/plants';
import { fir, palm, tree } from './art/trees';
import type { Figure } from './figure';
import { BLUE, BRICK, CHALK, GLASS, GOLD, PLASTER, RED, ROSE, WOOD, shades, tones } from './palette';
import { barren, lush } from './planting';
import type { Theme } from './theme';

const GRANITE = shades(0x24242c, 0x6c6c70, 0xc0bcb0);
const LOAM = shades(0x20140c, 0x5c3c20, 0xa07848);
const SUMMER_SKY = tones(0x3868a8, 0x60a0d8, 0xa8d8f0, 0xf8fcff);

function meadow(): Theme {
  const leaves = shades(0x0c2814, 0x1c5820, 0x448c2c, 0x98c450);
  return {
    ...lush(leaves, GRANITE, CHALK[4], GOLD[4]),
    water: tones(0x081c50, 0x144494, 0x2c7cc8, 0xb8e8f8),
    lawn: tones(0x0c2c18, 0x245c24, 0x448430, 0x90b850),
    road: tones(0x10121c, 0x2c3040, 0x484e60, 0x888c98),
    sky: SUMMER_SKY,
    earth: LOAM,
    cover: 'grass',
    paving: 'asphalt',
    marking: PLASTER[4],
    crossing: 0.72,
    horizon: 'hills',
    landmarks: [
      tree(leaves, 1),
      tree(leaves, 2),
      WINDMILL,
      tree(leaves, 3),
      house(PLASTER, BRICK, GLASS[3]),
      tree(leaves, 5),
    ],
  };
}

function orchard(): Theme {
  const leaves = shades(0x1c280c, 0x3c5818, 0x708c28, 0xb8c858);
  const blossom = shades(0x482038, 0xa8607c, 0xdca0b0, 0xf8e0e0);
  const planting = lush(leaves, PLASTER, blossom[4], CHALK[4]);
  const apples = (salt: number): Figure => tree(leaves, salt, RED[3]);
  return {
    ...planting,
    water: tones(0x082848, 0x145484, 0x3490b4, 0xc0f0f0),
    lawn: tones(0x1c2c10, 0x3c6020, 0x64882c, 0xb0bc58),
    road: tones(0x1c1410, 0x443428, 0x6c5840, 0xa89068),
    sky: tones(0x587898, 0x88b0d0, 0xd8dcd8, 0xfff4e4),
    earth: LOAM,
    cover: 'mown',
    paving: 'dirt',
    horizon: 'hills',
    weather: 'petals',
    vehicles: { 'red-car': [TRACTOR] },
    timber: 'mixed',
    landmarks: [apples(1), tree(blossom, 2), apples(3), house(BRICK, WOOD, GOLD[4]), tree(blossom, 4), apples(6)],
    shrubs: [FENCE, ...planting.shrubs.slice(0, 2)],
  };
}

function beach(): Theme {
  const leaves = shades(0x0c301c, 0x1c6830, 0x48a040, 0xa0d060);
  return {
    ...barren(leaves, PLASTER),
    water: tones(0x04305c, 0x08689c, 0x18a8c0, 0xd0fcf4),
    lawn: tones(0x584028, 0x9c7c48, 0xc8a868, 0xf0dca0),
    road: tones(0x1c1818, 0x403c3c, 0x645c54, 0xa09478),
    sky: SUMMER_SKY,
    earth: shades(0x403020, 0x886838, 0xc8a868),
    cover: 'sand',
    paving: 'concrete',
    marking: PLASTER[4],
    timber: 'driftwood',
    horizon: 'sea',
    orb: GOLD[5],
    landmarks: [palm(leaves), palm(leaves), PARASOL, palm(leaves), LIGHTHOUSE, palm(leaves)],
    hedges: [thicket(leaves, 1), thicket(leaves, 2, RED[3]), rock(GRANITE, 16, 14), rock(GRANITE, 16, 12)],
    litter: [STARFISH, SEASHELL, SEASHELL, pebbles(PLASTER)[1], tussock(leaves)],
  };
}

function village(): Theme {
  const leaves = shades(0x0c2418, 0x1c502c, 0x3c8040, 0x84b864);
  const planting = lush(leaves, PLASTER, BLUE[4], ROSE[4]);
  const cottage = house(PLASTER, BRICK, GLASS[3]);
  return {
    ...planting,
    water: tones(0x0c1c44, 0x1c4480, 0x3c78b0, 0xc0e0f0),
    lawn: tones(0x102818, 0x28582c, 0x487c3c, 0x94b064),
    road: tones(0x18141c, 0x3c363c, 0x605854, 0x988c7c),
    sky: SUMMER_SKY,
    earth: GRANITE,
    cover: 'grass',
    paving: 'cobbles',
    horizon: 'woods',
    landmarks: [tree(leaves, 2), cottage, CHURCH, house(BRICK, WOOD, GOLD[4]), cottage, tree(leaves, 4)],
    shrubs: [FENCE, ...planting.shrubs.slice(0, 3)],
  };
}

function desert(): Theme {
  const leaves = shades(0x182410, 0x345428, 0x608440, 0xa8b870);
  const planting = barren(leaves, BRICK);
  const saguaro = cactus(leaves);
  return {
    ...planting,
    water: tones(0x082c40, 0x105874, 0x2c90a0, 0xc8f0e0),
    lawn: tones(0x48200f, 0x8c502c, 0xb87c44, 0xe8b878),
    road: tones(0x181018, 0x342830, 0x544048, 0xa07c58),
    sky: tones(0x884848, 0xd07c50, 0xf0b870, 0xfff0c0),
    earth: BRICK,
    cover: 'sand',
    paving: 'asphalt',
    marking: GOLD[2],
    timber: 'driftwood',
    horizon: 'mesas',
    orb: GOLD[5],
    weather: 'dust',
    vehicles: { 'white-car': [JEEP] },
    landmarks: [saguaro, rock(BRICK, 24, 17), saguaro, saguaro, rock(BRICK, 20, 19), saguaro],
    hedges: [saguaro, ...planting.hedges.slice(0, 2)],
  };
}

function winter(): Theme {
  const leaves = shades(0x081c24, 0x14403c, 0x2c6858, 0x68988c);
  const spruce = fir(leaves, CHALK);
  return {
    ...barren(leaves, CHALK),
    water: tones(0x08142c, 0x183860, 0x386890, 0xc8e4f4),
    lawn: tones(0x485c88, 0x8498c0, 0xbccce4, 0xf4f8ff),
    road: tones(0x18141c, 0x3c3844, 0x686470, 0xc0c4d4),
    sky: tones(0x404c78, 0x7080a8, 0xb4b0c8, 0xf4e0d8),
    earth: GLASS,
    cover: 'snow',
    paving: 'dirt',
    timber: 'snowy',
    vehicles: { 'white-car': [SNOWPLOUGH] },
    horizon: 'peaks',
    weather: 'snow',
    landmarks: [spruce, spruce, house(WOOD, CHALK, GOLD[4]), spruce, SNOWMAN, spruce],
    shrubs: [bush(CHALK, 1), bush(leaves, 2, RED[2]), rock(CHALK, 9, 5)],
    hedges: [spruce, spruce, spruce, SNOWMAN],
  };
}

export const SUNNY_THEMES = { meadow, orchard, beach, village, desert, winter };
