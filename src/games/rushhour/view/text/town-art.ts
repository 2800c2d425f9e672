import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, type Colour } from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';

// W is a wall, o is a window, t is a plant and w is water.

/** By BACKITEM: border boxes, double crosses, small boxes and big boxes. Each comes in sizes, from the largest. */
// prettier-ignore
const BUILDINGS: ArtRow[][][] = [
  [
    [['╔══════════╗', 'WWWWWWWWWWWW'],
     ['║ ♣  ..  ♣ ║', 'WttttttttttW'],
     ['║  . ≈≈ .  ║', 'WttttwwttttW'],
     ['║ ♣  ..  ♣ ║', 'WttttttttttW'],
     ['╚══════════╝', 'WWWWWWWWWWWW']],
    [['╔══════╗', 'WWWWWWWW'],
     ['║ ♣  ♣ ║', 'WttttttW'],
     ['╚══════╝', 'WWWWWWWW']],
    [['╔═══╗', 'WWWWW'],
     ['╚═══╝', 'WWWWW']],
  ],
  [
    [['  │   │  ', 'WWWWWWWWW'],
     ['──┼───┼──', 'WWWWWWWWW'],
     ['  │ ♣ │  ', 'WWWWtWWWW'],
     ['──┼───┼──', 'WWWWWWWWW'],
     ['  │   │  ', 'WWWWWWWWW']],
    [['─┼─┼─', 'WWWWW'],
     ['─┼─┼─', 'WWWWW']],
    [['╬', 'W', '#']],
  ],
  [
    [['╒═══╕', 'WWWWW'],
     ['│■ ∩│', 'WoooW'],
     ['└───┘', 'WWWWW']],
    [['┌─┐', 'WWW'],
     ['└─┘', 'WWW']],
    [['[]', 'WW']],
  ],
  [
    [['┌─────────────┐', 'WWWWWWWWWWWWWWW'],
     ['│▒▒▒▒▒▒▒▒▒▒▒▒▒│', 'WWWWWWWWWWWWWWW'],
     ['│▒■▒■▒■▒■▒■▒■▒│', 'WWoWoWoWoWoWoWW'],
     ['│▒■▒■▒■▒■▒■▒■▒│', 'WWoWoWoWoWoWoWW'],
     ['│▒▒▒▒▒▒▒▒▒▒▒▒▒│', 'WWWWWWWWWWWWWWW'],
     ['└─────────────┘', 'WWWWWWWWWWWWWWW']],
    [['┌─────────┐', 'WWWWWWWWWWW'],
     ['│▒■▒■▒■▒■▒│', 'WWoWoWoWoWW'],
     ['│▒■▒■▒■▒■▒│', 'WWoWoWoWoWW'],
     ['└─────────┘', 'WWWWWWWWWWW']],
    [['▒■▒■▒■▒', 'WWWWWWW', '▒▒▒▒▒▒▒'],
     ['▒▒▒∩▒▒▒', 'WWWWWWW']],
  ],
];

/** By PALETTE: blue-green, green, blue and grey-green. The last is for bonus mode. */
const GROUNDS = [
  { lawn: CYAN, paper: BLACK, walls: [CYAN, GREY], plant: GREEN, plants: '♠"' },
  { lawn: GREEN, paper: BLACK, walls: [BROWN, GREY], plant: GREEN, plants: '♣,' },
  { lawn: BLUE, paper: BLACK, walls: [LIGHT_BLUE, CYAN], plant: CYAN, plants: '≈~' },
  { lawn: DARK_GREY, paper: BLACK, walls: [GREY, BROWN], plant: GREEN, plants: 'τ.' },
  { lawn: BLUE, paper: BLUE, walls: [LIGHT_BLUE, CYAN], plant: LIGHT_BLUE, plants: '♪$' },
];

export interface TextTownArt {
  lawn: Attribute;
  kerb: Attribute;
  marking: Attribute;
  plant: Attribute;
  /** The characters that are strewn over the lawn. */
  plants: string;
  /** From the largest, each in all its colours. */
  buildings: TextArt[][];
}

/** Nothing in a town is bright in mono. */
export function textTownArt(palette: number, backItem: number): TextTownArt {
  const { lawn, paper, walls, plant, plants } = GROUNDS[palette];
  const dim = (colour: Colour): Attribute => attribute(colour, paper, 'normal');
  const built = (rows: ArtRow[], wall: Colour): TextArt =>
    new TextArt({ W: dim(wall), o: dim(DARK_GREY), t: dim(plant), w: dim(LIGHT_BLUE) }, ...rows);
  return {
    lawn: dim(lawn),
    kerb: attribute(GREY, BLACK),
    marking: attribute(DARK_GREY, BLACK),
    plant: dim(plant),
    plants,
    buildings: BUILDINGS[backItem].map((rows) => walls.map((wall) => built(rows, wall))),
  };
}
