import { BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, MAGENTA, RED, YELLOW } from '../../../../../video/colour';
import { LIGHT_BLUE, LIGHT_GREEN, LIGHT_RED, shaded } from '../../../../../video/colour';
import { ink, type Ink } from '../../../../../video/ink';
import type { PartName } from '../../../rules/arcade/state';
import { Model, bar, detail, oval, plate, type Shape } from './model';

// H and h are a part's paint. Its weak point has the inks O, Y and W, and shutters cover that while the part is shut.

type Paint = Record<'H' | 'h', Ink>;
type Forms = Record<'open' | 'shut', Model>;

const EMBER = { L: ink(0xff5030, LIGHT_RED) };

/** What is left of a paint on a part that is shut. */
function dulled({ H, h }: Paint): Record<string, Ink> {
  return {
    H: ink(shaded(0x78849c, H.rgb, 0.22), GREY),
    h: ink(shaded(0x4c566c, h.rgb, 0.22), DARK_GREY),
    R: ink(0xa83038, RED),
    e: ink(0x8890a0, GREY),
    ...EMBER,
  };
}

/** `weakPoint` is the middle and the radii of an oval. */
function part(paint: Paint, shapes: Shape[], weakPoint: [x: number, radiusX: number, radiusY: number]): Forms {
  const [x, radiusX, radiusY] = weakPoint;
  const lens = (letter: string, share: number): Shape => oval(letter, x, 0, share * radiusX, share * radiusY);
  const open = [...detail(7, lens('O', 1.2)), lens('Y', 1), lens('W', 0.55)];
  const shut = [lens('h', 1.1), bar('k', x - radiusX, x + radiusX, 0, 9)];
  return {
    open: new Model({ ...paint, ...EMBER, O: ink(0xff9420, YELLOW) }, [...shapes, ...open]),
    shut: new Model(dulled(paint), [...shapes, ...shut]),
  };
}

/** It looks the same, open or shut. */
function plain(paint: Paint, shapes: Shape[]): Forms {
  const model = new Model({ ...paint, ...EMBER }, shapes);
  return { open: model, shut: model };
}

const KEEPER = { H: ink(0xe04830, LIGHT_RED), h: ink(0x902820, RED) };

const KEEPER_HULL = plain({ H: ink(0x4c60a0, BLUE), h: ink(0x343c68, DARK_GREY) }, [
  bar('O', 80, 100, 12, 28),
  bar('O', 70, 100, 52, 68),
  bar('d', 30, 88, 8, 72),
  plate('h', '-100,0 -100,100 30,100 70,78 55,40 78,0'),
  plate('H', '-100,58 -100,100 10,100 52,76 10,48 -40,42'),
  plate('H', '-70,0 -60,30 10,38 56,18 62,0'),
  plate('e', '-102,32 -102,52 -20,42'),
  bar('r', -60, 10, 70, 80),
  bar('L', -10, 36, 10, 20),
  ...detail(28, ...[-70, -45, -20].map((x) => bar('k', x, x + 10, 86, 92)), bar('k', -30, 46, 0, 3)),
]);

const KEEPER_GUN = part(
  KEEPER,
  [bar('e', -100, 0, 25, 58), plate('h', '-10,0 0,100 100,100 100,0'), plate('H', '-48,0 -36,66 70,70 90,0')],
  [14, 32, 48],
);

const KEEPER_CORE = part(
  KEEPER,
  [bar('h', 20, 100, 0, 75), oval('H', 0, 0, 102, 104), plate('e', '-104,28 -80,78 -40,50')],
  [-10, 56, 54],
);

const SERPENT = { H: ink(0x40d050, LIGHT_GREEN), h: ink(0x188048, GREEN) };

const SERPENT_BODY = part(
  SERPENT,
  [oval('h', 0, 0, 104, 100), oval('H', -12, 0, 88, 78), plate('R', '-30,66 0,104 84,104 30,60')],
  [-8, 46, 46],
);

const SERPENT_HEAD = part(
  SERPENT,
  [
    plate('R', '10,50 60,104 104,104 70,30'),
    oval('h', 40, 0, 62, 74),
    bar('r', -60, 0, 0, 34),
    ...[-96, -66].map((x) => plate('W', `${x},45 ${x + 8},4 ${x + 20},45`)),
    plate('H', '-102,36 -90,66 -10,88 55,62 70,0 -20,0 -42,34'),
    plate('L', '-52,46 -14,76 -2,50'),
  ],
  [22, 28, 42],
);

const TWIN = part(
  { H: ink(0x30a8f0, LIGHT_BLUE), h: ink(0x2858b0, BLUE) },
  [
    bar('R', 70, 100, 0, 36),
    bar('e', -88, -10, 46, 68),
    plate('h', '-50,100 50,100 100,72 60,50 80,0 -10,0 0,55'),
    plate('H', '-104,0 -55,36 20,62 66,36 74,0'),
    plate('R', '-72,102 -20,74 30,74 40,102'),
    ...detail(10, ...[34, 44, 54].map((x) => bar('k', x, x + 4, 0, 24))),
  ],
  [-8, 27, 40],
);

const HIVE = { H: ink(0xd08820, BROWN), h: ink(0x784818, RED) };

const HIVE_CORE = part(
  HIVE,
  [
    plate('R', '-100,95 -30,60 -60,30'),
    plate('R', '100,95 30,60 60,30'),
    plate('H', '-106,0 -54,100 54,100 106,0'),
    plate('h', '-80,0 -42,74 42,74 80,0'),
    ...detail(14, ...[-34, 0, 34].map((x) => oval('k', x, 86, 8, 7))),
  ],
  [0, 48, 48],
);

const HIVE_PLATE = plain({ H: ink(0x40b0a0, CYAN), h: ink(0x206860, DARK_GREY) }, [
  plate('H', '-110,0 -55,100 55,100 110,0'),
  plate('h', '-62,0 -30,56 30,56 62,0'),
  oval('L', 0, 0, 22, 20),
]);

const MOTHER = { H: ink(0xa060f0, LIGHT_BLUE), h: ink(0x6030a8, MAGENTA) };

const MOTHER_HULL = plain({ H: ink(0x902c38, RED), h: ink(0x484858, DARK_GREY) }, [
  ...[4, 32, 60].map((y) => bar('O', 80, 100, y, y + 11)),
  ...[2, 30, 58].map((y) => bar('d', 40, 90, y, y + 15)),
  plate('h', '-100,0 -100,100 10,100 72,82 52,52 74,24 66,0'),
  plate('H', '-100,76 -100,100 -5,100 50,82 -10,70'),
  plate('H', '-100,24 -100,48 -30,62 34,54 52,30 -20,20'),
  plate('e', '-104,14 -60,22 10,16 50,0 20,0 -10,9 -60,13'),
  plate('d', '-62,30 -50,44 20,48 -10,36'),
  bar('L', -50, 0, 0, 3),
  bar('e', -50, 10, 83, 88),
  ...[-70, -40, -10, 20].map((x) => bar('C', x, x + 12, 64, 69)),
  ...detail(50, ...[28, 34, 40].map((y) => bar('k', 14, 36, y, y + 2)), bar('k', -80, -10, 93, 95)),
]);

const MOTHER_TURRET = part(
  MOTHER,
  [bar('h', 30, 100, 0, 100), bar('e', -100, 0, 0, 22), oval('H', 22, 0, 76, 100)],
  [20, 40, 48],
);

const MOTHER_CANNON = part(
  MOTHER,
  [
    bar('h', -80, 20, 0, 22),
    plate('e', '-102,22 -90,60 10,60 10,22'),
    ...[-62, -36].map((x) => bar('R', x, x + 12, 0, 62)),
    plate('H', '-14,0 0,100 84,100 102,50 102,0'),
  ],
  [42, 28, 50],
);

const MOTHER_HEART = part(
  { H: ink(0xe83048, LIGHT_RED), h: MOTHER.h },
  [plate('h', '-70,100 100,100 100,0 0,0'), oval('H', 0, 0, 90, 88), plate('e', '-104,20 -86,84 -30,100 -66,56')],
  [-4, 50, 54],
);

export const PART_ART: Record<PartName, Forms> = {
  'keeper-hull': KEEPER_HULL,
  'keeper-gun': KEEPER_GUN,
  'keeper-core': KEEPER_CORE,
  'serpent-head': SERPENT_HEAD,
  'serpent-body': SERPENT_BODY,
  twin: TWIN,
  'hive-core': HIVE_CORE,
  'hive-plate': HIVE_PLATE,
  'mother-hull': MOTHER_HULL,
  'mother-turret': MOTHER_TURRET,
  'mother-cannon': MOTHER_CANNON,
  'mother-heart': MOTHER_HEART,
};
