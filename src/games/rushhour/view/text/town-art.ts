import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BLUE, CYAN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, type Colour } from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';
import type { Scenery } from '../picture';
import { TEXT_SCENERIES } from './sceneries';

// W is a wall, t is a plant and w is water.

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
    [['┌───┐', 'WWWWW'],
     ['│   │', 'WWWWW'],
     ['└───┘', 'WWWWW']],
    [['┌─┐', 'WWW'],
     ['└─┘', 'WWW']],
    [['┌┐', 'WW'],
     ['└┘', 'WW']],
  ],
  [
    [['┌─────────────┐', 'WWWWWWWWWWWWWWW'],
     ['│             │', 'WWWWWWWWWWWWWWW'],
     ['│             │', 'WWWWWWWWWWWWWWW'],
     ['│             │', 'WWWWWWWWWWWWWWW'],
     ['│             │', 'WWWWWWWWWWWWWWW'],
     ['└─────────────┘', 'WWWWWWWWWWWWWWW']],
    [['┌─────────┐', 'WWWWWWWWWWW'],
     ['│         │', 'WWWWWWWWWWW'],
     ['│         │', 'WWWWWWWWWWW'],
     ['└─────────┘', 'WWWWWWWWWWW']],
    [['┌─────┐', 'WWWWWWW'],
     ['└─────┘', 'WWWWWWW']],
  ],
];

/** By PALETTE: blue-green, green, blue and grey-green. The last is for bonus mode. */
const GROUNDS = [
  { lawn: CYAN, paper: BLACK },
  { lawn: GREEN, paper: BLACK },
  { lawn: BLUE, paper: BLACK },
  { lawn: DARK_GREY, paper: BLACK },
  { lawn: LIGHT_BLUE, paper: BLUE, confetti: '$' },
];

export interface TextTownArt {
  lawn: Attribute;
  /** It is strewn over the lawn, which shows bonus mode without colours. */
  confetti?: string;
  kerb: Attribute;
  marking: Attribute;
  /** From the largest. */
  buildings: TextArt[];
  /** One follows each building. */
  landmarks: TextArt[];
}

/** Nothing in a town is bright in mono. A scenery colours the ground, and then the palette shows in the walls. */
export function textTownArt(palette: number, backItem: number, name?: Scenery): TextTownArt {
  const { lawn, paper, confetti } = GROUNDS[palette];
  const dim = (colour: Colour): Attribute => attribute(colour, paper, 'normal');
  const scenery = name && TEXT_SCENERIES[name];
  const attributes = {
    W: dim(scenery ? lawn : DARK_GREY),
    t: dim(scenery?.leaves ?? lawn),
    w: dim(CYAN),
    L: dim(scenery?.accent ?? lawn),
  };
  return {
    lawn: dim(scenery && !confetti ? scenery.ground : lawn),
    landmarks: (scenery?.landmarks ?? []).map((rows) => new TextArt(attributes, ...rows)),
    confetti,
    kerb: attribute(GREY, BLACK),
    marking: attribute(DARK_GREY, BLACK),
    buildings: BUILDINGS[backItem].map((rows) => new TextArt(attributes, ...rows)),
  };
}
