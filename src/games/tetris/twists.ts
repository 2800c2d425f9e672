import { pick } from '../../core/random';
import { phrase, t } from '../../text/language';
import type { Twist } from '../daily/twist';

const SECONDS = 180;

/** The seed decides the pieces, and where stars, rubble and the ravine lie. */
function planWith(targets: number[], partner = 'none'): Twist['plan'] {
  return (random) => ({
    choices: { mode: 'marathon', partner },
    levels: [],
    level: 1,
    target: pick(random, targets),
    seconds: SECONDS,
  });
}

const ROWS = { unit: phrase('Rows'), goal: (count: number) => t('Clear {count} rows', { count }) };
const STARS = { unit: phrase('Stars'), goal: (count: number) => t('Collect {count} stars', { count }) };

/** No task has harmony, or a partner that takes orders. */
const TEAMWORK = ['unison', 'plan'];

const TETRIS_TWISTS: Twist[] = [
  {
    id: 'sand',
    name: phrase('Sand'),
    rule: phrase(
      'Pieces crumble as they land, and each square falls as far as it can. Only two or more rows at once count.',
    ),
    ...ROWS,
    plan: planWith([20, 22, 24]),
  },
  {
    id: 'stars',
    name: phrase('Stargazer'),
    rule: phrase(
      'Stars hang above the stack. Build up to one, and lay a piece on it. Rows count nothing, but they keep the stack low.',
    ),
    ...STARS,
    plan: planWith([17, 18, 19]),
  },
  {
    id: 'lantern',
    name: phrase('Lantern'),
    rule: phrase(
      'The well is dark, and your piece lights only the columns below it. A cleared row shows everything for a moment.',
    ),
    ...ROWS,
    plan: planWith([14, 15, 16]),
  },
  {
    id: 'orders',
    name: phrase('Tall order'),
    rule: phrase('Each order asks for one, two or three rows at once. Only a clear of exactly that size fills it.'),
    unit: phrase('Orders'),
    goal: (count) => t('Fill {count} orders', { count }),
    plan: planWith([4, 5]),
  },
  {
    id: 'ravine',
    name: phrase('Ravine'),
    rule: phrase(
      'Only four columns are open. Each clear right after another is a combo. If the ravine overflows, it is washed empty.',
    ),
    unit: phrase('Combos'),
    goal: (count) => t('Make {count} combos', { count }),
    plan: planWith([26, 28, 30]),
  },
];

const DUPLIX_TWISTS: Twist[] = [
  {
    id: 'mirror',
    idleControls: [...TEAMWORK, 'swap'],
    name: phrase('Mirror'),
    rule: phrase(
      'The right piece mirrors the left, and both drop together. When grey rubble spoils the symmetry, correct the right one with its own keys.',
    ),
    ...ROWS,
    plan: planWith([11, 12, 13]),
  },
  {
    id: 'thief',
    idleControls: TEAMWORK,
    name: phrase('Row thief'),
    rule: phrase(
      'The computer builds all over the well, and takes any row it can. Only rows that your piece completes count.',
    ),
    unit: ROWS.unit,
    goal: (count) => t('Complete {count} rows yourself', { count }),
    plan: planWith([9, 10], 'bot'),
  },
  {
    id: 'quarry',
    idleControls: TEAMWORK,
    name: phrase('Quarry'),
    rule: phrase(
      'The right piece is a drill that breaks the crossed squares. Lay a star bare with it, then put the left piece on the star.',
    ),
    ...STARS,
    plan: planWith([11, 12, 13]),
  },
  {
    id: 'trade',
    idleControls: TEAMWORK,
    name: phrase('Trading places'),
    rule: phrase(
      'The computer is careless today. After every six of your pieces the halves of the stack trade places, and its mess is yours.',
    ),
    ...ROWS,
    plan: planWith([15, 16, 17], 'bot'),
  },
  {
    id: 'duet',
    idleControls: TEAMWORK,
    name: phrase('Four hands'),
    rule: phrase(
      'Both pieces drop together. A duet is a row that they fill between them in one drop. Aim both until ♫ shows beside a row, then drop.',
    ),
    unit: phrase('Duets'),
    goal: (count) => t('Play {count} duets', { count }),
    plan: planWith([5, 6]),
  },
];

export function twistsFor(pieces: 1 | 2): Twist[] {
  return pieces === 1 ? TETRIS_TWISTS : DUPLIX_TWISTS;
}
