import type { Colour } from '../../../../video/colour';
import type { Ramp } from '../../../../video/pixels/ramp';
import { flowers, pebbles, reeds, tussock } from './art/litter';
import { STUMP, WOODPILE } from './art/obstacles';
import { bush, rock, thicket } from './art/plants';
import { fir } from './art/trees';
import type { Theme } from './theme';

type Planting = Pick<Theme, 'leaves' | 'stone' | 'shrubs' | 'hedges' | 'litter' | 'shore'>;

/** Bushes, reeds and flowers of these colours. */
export function lush(leaves: Ramp, stone: Ramp, ...petals: Colour[]): Planting {
  return {
    leaves,
    stone,
    shrubs: [bush(leaves, 1), bush(leaves, 2, petals[0]), bush(leaves, 3), rock(stone, 9, 6)],
    hedges: [thicket(leaves, 1), thicket(leaves, 2, petals[0]), STUMP, fir(leaves), WOODPILE, rock(stone, 16, 13)],
    litter: [...petals.flatMap((petal) => flowers(leaves, petal)), tussock(leaves), pebbles(stone)[0]],
    shore: reeds(leaves),
  };
}

/** Rocks and a few tufts. */
export function barren(leaves: Ramp, stone: Ramp): Planting {
  return {
    leaves,
    stone,
    shrubs: [rock(stone, 12, 7), rock(stone, 8, 5), bush(leaves, 1)],
    hedges: [rock(stone, 16, 15), rock(stone, 16, 13), rock(stone, 15, 16), thicket(leaves, 1)],
    litter: [...pebbles(stone), tussock(leaves)],
    shore: [tussock(leaves), ...pebbles(stone)],
  };
}
