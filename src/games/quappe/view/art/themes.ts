import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, MAGENTA, RED, WHITE } from '../../../../video/colour';
import { darkInk, type Ink } from '../../../../video/ink';
import type { ThemeName } from '../themes';
import {
  blades,
  cactus,
  fence,
  fir,
  flower,
  house,
  moon,
  palm,
  pebble,
  reeds,
  rock,
  snowman,
  sun,
  toadstool,
  tower,
  tree,
  type Prop,
} from './props';

/** A scenery in blocks. Its water is always bluish and its road dark, so that the dangers on them need not change. */
export interface Theme {
  water: Ink;
  ripple: Ink;
  /** The far bank, and its patches. */
  hedge: Ink;
  leaves: Ink;
  /** The verges, and their patches. */
  lawn: Ink;
  tuft: Ink;
  road: Ink;
  laneLine: Ink;
  /** What parts two lanes. */
  marking: 'dashes' | 'dots' | 'line' | 'ruts' | 'cobbles';
  /** How the verges are patterned. */
  grain: 'patches' | 'stripes' | 'slabs';
  onBank: Prop[];
  onVerge: Prop[];
}

export const MEADOW: Theme = {
  water: darkInk(0x1848b8, BLUE),
  ripple: darkInk(0x3068d8, BLUE),
  hedge: darkInk(0x185820, GREEN),
  leaves: darkInk(0x206828, GREEN),
  lawn: darkInk(0x246828, GREEN),
  tuft: darkInk(0x1c5820, GREEN),
  road: darkInk(0x282830, BLACK),
  laneLine: darkInk(0x484850, DARK_GREY),
  marking: 'dashes',
  grain: 'patches',
  onBank: [tree(darkInk(0x389038, BLACK), darkInk(0x48a040, BLACK))],
  onVerge: [flower(darkInk(0x388838, BLACK), darkInk(0xb0b880, GREY)), blades(darkInk(0x388838, BLACK))],
};

const ORCHARD: Theme = {
  water: darkInk(0x1858b0, BLUE),
  ripple: darkInk(0x3078c8, BLUE),
  hedge: darkInk(0x304818, BLACK),
  leaves: darkInk(0x304818, BLACK),
  lawn: darkInk(0x386820, GREEN),
  tuft: darkInk(0x2c5818, GREEN),
  road: darkInk(0x342c28, BLACK),
  laneLine: darkInk(0x544840, DARK_GREY),
  marking: 'dots',
  grain: 'stripes',
  onBank: [tree(darkInk(0x488830, GREEN), darkInk(0xc05038, RED)), fence(darkInk(0xa8a088, GREY))],
  onVerge: [flower(darkInk(0x508830, BLACK), darkInk(0xb07898, MAGENTA))],
};

const BEACH: Theme = {
  water: darkInk(0x086098, BLUE),
  ripple: darkInk(0x2888b8, BLUE),
  hedge: darkInk(0x988050, BROWN),
  leaves: darkInk(0x887040, BROWN),
  lawn: darkInk(0x706040, BROWN),
  tuft: darkInk(0x645438, BROWN),
  road: darkInk(0x383430, BLACK),
  laneLine: darkInk(0x686050, DARK_GREY),
  marking: 'dashes',
  grain: 'patches',
  onBank: [palm(darkInk(0x186028, GREEN), darkInk(0x583818, BLACK))],
  onVerge: [pebble(darkInk(0xb0a080, GREY))],
};

const DUSK_TREE = tree(darkInk(0x281430, BLACK));
const DUSK_FIR = fir(darkInk(0x281430, BLACK));
const DUSK: Theme = {
  water: darkInk(0x382c88, BLUE),
  ripple: darkInk(0x784890, BLUE),
  hedge: darkInk(0x903850, MAGENTA),
  leaves: darkInk(0x903850, MAGENTA),
  lawn: darkInk(0x344438, GREEN),
  tuft: darkInk(0x2c3834, GREEN),
  road: darkInk(0x281c30, BLACK),
  laneLine: darkInk(0x504058, DARK_GREY),
  marking: 'dashes',
  grain: 'patches',
  onBank: [DUSK_FIR, DUSK_TREE, sun(darkInk(0xe09048, BROWN), darkInk(0xd07040, BROWN)), DUSK_FIR, DUSK_TREE, DUSK_FIR],
  onVerge: [flower(darkInk(0x486048, BLACK), darkInk(0x905878, MAGENTA))],
};

const MARSH: Theme = {
  water: darkInk(0x143c50, BLUE),
  ripple: darkInk(0x285868, BLUE),
  hedge: darkInk(0x383018, BLACK),
  leaves: darkInk(0x443818, BLACK),
  lawn: darkInk(0x505020, BROWN),
  tuft: darkInk(0x403c18, BROWN),
  road: darkInk(0x28241c, BLACK),
  laneLine: darkInk(0x403828, DARK_GREY),
  marking: 'ruts',
  grain: 'patches',
  onBank: [
    reeds(darkInk(0x808038, GREEN), darkInk(0xa06830, BROWN)),
    tree(darkInk(0xa05820, BROWN), darkInk(0xb88028, RED)),
  ],
  onVerge: [blades(darkInk(0x787838, BLACK)), pebble(darkInk(0x905020, RED))],
};

const VILLAGE: Theme = {
  water: darkInk(0x204ca0, BLUE),
  ripple: darkInk(0x3868b8, BLUE),
  hedge: darkInk(0x687850, GREEN),
  leaves: darkInk(0x687850, GREEN),
  lawn: darkInk(0x306030, GREEN),
  tuft: darkInk(0x285428, GREEN),
  road: darkInk(0x303034, BLACK),
  laneLine: darkInk(0x404044, DARK_GREY),
  marking: 'cobbles',
  grain: 'stripes',
  onBank: [house(darkInk(0x783828, RED), darkInk(0xc0b080, GREY)), tree(darkInk(0x205028, BLACK))],
  onVerge: [flower(darkInk(0x488048, BLACK), darkInk(0x8890b8, GREY))],
};

const DESERT: Theme = {
  water: darkInk(0x185090, BLUE),
  ripple: darkInk(0x3070a8, BLUE),
  hedge: darkInk(0xa86840, BROWN),
  leaves: darkInk(0xa86840, BROWN),
  lawn: darkInk(0x784828, BROWN),
  tuft: darkInk(0x683c20, BROWN),
  road: darkInk(0x302420, BLACK),
  laneLine: darkInk(0x48381c, DARK_GREY),
  marking: 'line',
  grain: 'patches',
  onBank: [cactus(darkInk(0x204820, BLACK)), rock(darkInk(0x603020, RED), darkInk(0x784028, RED))],
  onVerge: [pebble(darkInk(0x986840, RED)), blades(darkInk(0x485028, BLACK))],
};

const FOREST: Theme = {
  water: darkInk(0x103c78, BLUE),
  ripple: darkInk(0x205890, BLUE),
  hedge: darkInk(0x0c2414, BLACK),
  leaves: darkInk(0x102c18, BLACK),
  lawn: darkInk(0x1c4424, GREEN),
  tuft: darkInk(0x283c1c, GREEN),
  road: darkInk(0x241c18, BLACK),
  laneLine: darkInk(0x3c3024, DARK_GREY),
  marking: 'ruts',
  grain: 'patches',
  onBank: [fir(darkInk(0x206038, GREEN), darkInk(0x287040, GREEN))],
  onVerge: [toadstool(darkInk(0x888068, GREY), darkInk(0x904030, RED)), blades(darkInk(0x306838, BLACK))],
};

const WINTER: Theme = {
  water: darkInk(0x183868, BLUE),
  ripple: darkInk(0x486890, BLUE),
  hedge: darkInk(0xa8b8d0, GREY),
  leaves: darkInk(0x98a8c4, GREY),
  lawn: darkInk(0x687c9c, CYAN),
  tuft: darkInk(0x7488a8, CYAN),
  road: darkInk(0x242c3c, BLACK),
  laneLine: darkInk(0x3c4658, DARK_GREY),
  marking: 'ruts',
  grain: 'patches',
  onBank: [
    fir(darkInk(0x184038, GREEN), darkInk(0x306058, GREEN)),
    snowman(darkInk(0xf0f4ff, WHITE), darkInk(0x303040, BLACK)),
  ],
  onVerge: [pebble(darkInk(0xa0b0c8, GREY))],
};

const TOWN: Theme = {
  water: darkInk(0x203c70, BLUE),
  ripple: darkInk(0x385890, BLUE),
  hedge: darkInk(0x202434, BLACK),
  leaves: darkInk(0x202434, BLACK),
  lawn: darkInk(0x505058, DARK_GREY),
  tuft: darkInk(0x44444c, DARK_GREY),
  road: darkInk(0x1c1c20, BLACK),
  laneLine: darkInk(0x504828, BROWN),
  marking: 'dashes',
  grain: 'slabs',
  onBank: [
    tower(darkInk(0x585c70, DARK_GREY), darkInk(0xb8a860, BROWN)),
    tower(darkInk(0x704840, RED), darkInk(0xb8a860, BROWN)),
  ],
  onVerge: [],
};

const GORGE: Theme = {
  water: darkInk(0x105890, BLUE),
  ripple: darkInk(0x4890b8, BLUE),
  hedge: darkInk(0x303438, BLACK),
  leaves: darkInk(0x383c44, BLACK),
  lawn: darkInk(0x485048, DARK_GREY),
  tuft: darkInk(0x3c4840, DARK_GREY),
  road: darkInk(0x242428, BLACK),
  laneLine: darkInk(0x38383c, DARK_GREY),
  marking: 'line',
  grain: 'patches',
  onBank: [rock(darkInk(0x686c78, DARK_GREY), darkInk(0x9094a0, GREY)), fir(darkInk(0x285840, GREEN))],
  onVerge: [pebble(darkInk(0x707878, GREY))],
};

const NIGHT_FIR = fir(darkInk(0x183c38, DARK_GREY));
const NIGHT_HOUSE = house(darkInk(0x283050, DARK_GREY), darkInk(0xb8a050, BROWN));
const NIGHT: Theme = {
  water: darkInk(0x0c1858, BLUE),
  ripple: darkInk(0x283878, BLUE),
  hedge: darkInk(0x080c24, BLACK),
  leaves: darkInk(0x080c24, BLACK),
  lawn: darkInk(0x103024, DARK_GREY),
  tuft: darkInk(0x0c281c, DARK_GREY),
  road: darkInk(0x101018, BLACK),
  laneLine: darkInk(0x484830, DARK_GREY),
  marking: 'dots',
  grain: 'patches',
  onBank: [NIGHT_FIR, NIGHT_HOUSE, NIGHT_FIR, moon(darkInk(0xd0d0a8, GREY)), NIGHT_HOUSE, NIGHT_FIR],
  onVerge: [flower(darkInk(0x205038, BLACK), darkInk(0x889838, GREEN))],
};

export const THEMES: Record<ThemeName, Theme> = {
  meadow: MEADOW,
  orchard: ORCHARD,
  beach: BEACH,
  dusk: DUSK,
  marsh: MARSH,
  village: VILLAGE,
  desert: DESERT,
  forest: FOREST,
  winter: WINTER,
  town: TOWN,
  gorge: GORGE,
  night: NIGHT,
};
