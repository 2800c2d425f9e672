import type { SituationKind } from '../state';

/**
 * How a situation is built. In its picture, `.` is earth, `_` a tunnel, `#` brick, `O` a boulder, `o` a geode, `~`
 * water, `%` oil, `L` lava, `A` acid, `s` sand, `S` sulphur, `i` ice and `C` crystal. `*` is a gem in earth, `B` a
 * beetle, `b` a bat and `F` a salamander. `P` is the prize, which lies in the tile that `prizeIn` names.
 */
export interface Plan {
  /** The first stage that has it. */
  from: number;
  picture: string;
  prizeIn: string;
}

const plan = (from: number, prizeIn: string, picture: string): Plan => ({ from, prizeIn, picture });

export const PLANS: Record<SituationKind, Plan> = {
  // Bowl the boulder down the lane.
  lane: plan(
    1,
    '_',
    `
    .#########
    O__B__B_P#
    .######_##
    .######_##
    .#########`,
  ),
  // Each gem that is taken lets something down.
  quarry: plan(
    1,
    '.',
    `
    #O.OO.O.#
    #.*O*.O*#
    #O..O.*O#
    #.O*OO..#
    #*..P.O*#
    #########`,
  ),
  // Open the way for a geode, and push it on the beetle as that climbs up.
  chute: plan(
    1,
    '_',
    `
    .o.....o.
    ...#_#...
    ...#_#...
    .###_###.
    .#B___P#.
    .#######.`,
  ),
  // Geodes on pillars of earth, over a cave with a guard.
  scree: plan(
    1,
    '_',
    `
    ..o.O.o..
    .........
    #_______#
    #_B_P___#
    #########`,
  ),
  // Dig a channel, and then let the water into it.
  cistern: plan(
    2,
    '_',
    `
    #####.....
    #~~~#.....
    #~~~#.....
    #~~~......
    #####.####
    ...#_____#
    ...#B_B_P#
    ...#######`,
  ),
  roost: plan(
    2,
    '_',
    `
    .._b_b_..
    ._______.
    *___b___*
    .*__P__*.`,
  ),
  // Dive all the way, or pull the plug.
  sump: plan(
    2,
    '~',
    `
    #_#######
    #~#~~~#P#
    #~#~#~#~#
    #~~~#~~~#
    ######.##
    ..______.
    ..______.`,
  ),
  // Quench the lava, and mine the obsidian.
  forge: plan(
    3,
    'L',
    `
    #####....
    #~~~#....
    #~~~#....
    #~~~.....
    #####....
    ....#___#
    ....#LLP#
    ....#####`,
  ),
  // Each boulder plugs one tile of lava.
  well: plan(
    3,
    'L',
    `
    O._.O
    .#_#.
    .#L#.
    .#P#.
    .###.`,
  ),
  // Ice gives air, and crystal takes a good pick.
  grotto: plan(
    4,
    'i',
    `
    .iCiOiCi.
    iiiiOiiii
    CiOiPiOiC
    .iiCiCii.`,
  ),
  // Drain the lava, and do not stand in its way.
  crucible: plan(
    4,
    'L',
    `
    #____#
    #LLLL#
    #LLLP#
    #L####
    ......
    #____#
    #____#
    #_B__#
    ######`,
  ),
  // Run along under the sand.
  hourglass: plan(
    5,
    'L',
    `
    #sssss#
    #sssss#
    .......
    #_____#
    #LLPLL#
    #######`,
  ),
  // Let the lava drip on the oil, whose fire reaches the sulphur.
  cellar: plan(
    5,
    '_',
    `
    .#L#......
    ....######
    .#%%%%S#P#
    .#########`,
  ),
  // Dash from niche to niche and get bitten, or bring the water.
  gallery: plan(
    6,
    '_',
    `
    ......#~#..
    .#_#_#...#.
    .######.###
    _______F_P#
    .##########`,
  ),
  // Acid eats through the lid.
  still: plan(
    6,
    '_',
    `
    .#A#.
    .....
    .###.
    .#P#.
    .###.`,
  ),
  vault: plan(
    Infinity,
    '_',
    `
    ##___##
    #_____#
    ___P___
    #######`,
  ),
  lair: plan(
    Infinity,
    '_',
    `
    ..O....O....O..
    #.............#
    #_____________#
    #___#_____#___#
    #_____________#
    #______P______#
    ###############`,
  ),
};

export function rowsOf({ picture }: Plan): string[] {
  return picture.trim().split(/\s+/);
}
