import { scrambleText } from '../../../../../core/random';
import type { Looks, Scenery } from '../../picture';
import { BANDSTAND, BATHING, CABBAGES, COURT, GARDEN, GROVE, PASTURE, POND, PUMPKINS, WHEAT } from '../lots/greens';
import { BARN, COTTAGE, HOUSE, HUTS, OFFICES, PLAZA, SHOPS, TERRACE, TOWER, VILLA } from '../lots/homes';
import { CASTLE, CHURCH, MARKET, SKYSCRAPER, STATION, TOWN_HALL } from '../lots/landmarks';
import { AIRFIELD, CRANE } from '../lots/ports';
import { FUNFAIR, LIGHTHOUSE, STADIUM, WINDMILL } from '../lots/sights';
import { CONTAINERS, FACTORY, TANKS, WAREHOUSE } from '../lots/works';
import {
  BLOSSOM,
  BRICK,
  CANVAS,
  COPPER,
  CREAM,
  GOLD,
  GRASS,
  LEAVES,
  NEEDLES,
  PLUM,
  ROSE,
  RUST,
  SHINGLE,
  SLATE,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TILE,
  WOOD,
  ramp,
} from '../palette';
import type { Lot, Materials } from './site';

export interface Theme extends Materials {
  /** Each as often as it should come up. */
  lots: Lot[];
  /** Each is built once, as far as there is room. */
  landmarks: Lot[];
}

const LAWN = ramp(0x1a3c34, 0x285c40, 0x346e46, 0x3c7a4a, 0x488850, 0x70a864);
const HEATH = ramp(0x38301e, 0x565028, 0x6c622e, 0x786c32, 0x887838, 0xb08c40);
const SAND = ramp(0x6c5440, 0x9c8058, 0xb49868, 0xc0a470, 0xcab07c, 0xdec898);
const YARD = ramp(0x302e30, 0x4c4a46, 0x5e5a50, 0x666256, 0x706c5c, 0x88846c);
const MARSH = ramp(0x1c3040, 0x2c4c5c, 0x385e6c, 0x406874, 0x4a747c, 0x70989c);
const MOSS = ramp(0x28342c, 0x405040, 0x52624a, 0x5a6c50, 0x667858, 0x88986c);

const THEMES: Record<Scenery, Theme> = {
  village: {
    ground: GRASS,
    roofs: [TILE, TILE, STRAW, SHINGLE],
    walls: [CREAM, CANVAS, CREAM],
    leaves: [LEAVES, LEAVES, NEEDLES],
    lots: [COTTAGE, COTTAGE, HOUSE, HOUSE, BARN, WHEAT, CABBAGES, PASTURE, GROVE, POND],
    landmarks: [WINDMILL, CHURCH],
  },
  park: {
    ground: LAWN,
    roofs: [SLATE, TILE, COPPER],
    walls: [CREAM, ROSE, CANVAS],
    leaves: [LEAVES, BLOSSOM, LEAVES, NEEDLES],
    lots: [HOUSE, HOUSE, VILLA, SHOPS, TERRACE, GARDEN, POND, COURT, BANDSTAND, GROVE, GROVE],
    landmarks: [TOWN_HALL, FUNFAIR],
  },
  autumn: {
    ground: HEATH,
    roofs: [SLATE, SHINGLE, PLUM, SLATE],
    walls: [CREAM, BRICK, CANVAS],
    leaves: [RUST, GOLD, RUST, GOLD, 'fir'],
    lots: [COTTAGE, COTTAGE, HOUSE, TERRACE, BARN, PUMPKINS, POND, GROVE, GROVE],
    landmarks: [CASTLE, WINDMILL],
  },
  winter: {
    ground: SNOW,
    roofs: [TILE, SHINGLE, SLATE],
    walls: [WOOD, BRICK, CREAM, WOOD],
    leaves: ['fir'],
    hasSnow: true,
    lots: [COTTAGE, COTTAGE, HOUSE, SHOPS, TERRACE, POND, GROVE, GROVE],
    landmarks: [CHURCH, MARKET, CASTLE],
  },
  beach: {
    ground: SAND,
    roofs: [TILE, COPPER, TILE],
    walls: [CANVAS, CANVAS, ROSE],
    leaves: ['palm'],
    lots: [VILLA, VILLA, HOUSE, BATHING, BATHING, HUTS, SHOPS, GROVE, COURT],
    landmarks: [LIGHTHOUSE, MARKET],
  },
  industry: {
    ground: YARD,
    roofs: [STEEL, SHINGLE, SLATE, COPPER],
    walls: [BRICK, BRICK, STONE],
    leaves: [NEEDLES, LEAVES],
    lots: [FACTORY, FACTORY, WAREHOUSE, TANKS, CONTAINERS, CONTAINERS, TERRACE],
    landmarks: [CRANE, STATION],
  },
  downtown: {
    ground: MOSS,
    roofs: [STEEL, SLATE, STONE, COPPER],
    walls: [STONE, STEEL, CREAM, BRICK, ROSE],
    leaves: [LEAVES],
    lots: [TOWER, TOWER, OFFICES, OFFICES, SHOPS, SHOPS, TERRACE, PLAZA],
    landmarks: [SKYSCRAPER, STADIUM],
  },
  night: {
    ground: LAWN,
    roofs: [SLATE, PLUM, TILE, STEEL],
    walls: [BRICK, CREAM, STONE, ROSE],
    leaves: [LEAVES],
    isDark: true,
    lots: [SHOPS, SHOPS, TERRACE, TOWER, OFFICES, PLAZA, HOUSE],
    landmarks: [FUNFAIR, TOWN_HALL],
  },
};

/** For a town without a scenery: the ground by PALETTE, the lots by BACKITEM, and two sights by its name. */
const GROUNDS = [LAWN, GRASS, MARSH, MOSS, LAWN];
const LOTS = [
  [TERRACE, TERRACE, SHOPS, PLAZA, GROVE],
  [GARDEN, WHEAT, CABBAGES, PUMPKINS, POND, BANDSTAND, COTTAGE, GROVE],
  [HOUSE, HOUSE, COTTAGE, COTTAGE, VILLA, GROVE],
  [WAREHOUSE, OFFICES, FACTORY, TOWER, GROVE],
];

const SIGHTS = [CHURCH, TOWN_HALL, MARKET, CASTLE, FUNFAIR, STADIUM, WINDMILL];

/** A level whose name speaks of one of these has it in the best place. */
const NAMESAKES: [RegExp, Lot][] = [
  [/church|kirch/i, CHURCH],
  [/market|markt|square|platz/i, MARKET],
  [/station|bahnhof/i, STATION],
  [/airport|flug/i, AIRFIELD],
  [/clock|uhr/i, TOWN_HALL],
  [/mill|mühle/i, WINDMILL],
];

export function themeOf({ scenery, palette, backItem, name }: Looks): Theme {
  const landmarks = [0, 1].map((salt) => SIGHTS[scrambleText(name, salt) % SIGHTS.length]);
  const theme = scenery
    ? THEMES[scenery]
    : { ...THEMES.park, ground: GROUNDS[palette], lots: LOTS[backItem], landmarks };
  const namesakes = NAMESAKES.filter(([words]) => words.test(name)).map(([, landmark]) => landmark);
  return { ...theme, landmarks: [...new Set([...namesakes, ...theme.landmarks])] };
}
