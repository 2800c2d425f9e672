import type { Size } from '../../core/geometry';
import { pick } from '../../core/random';
import type { LandscapeMap } from '../../landscape/scenario/map';
import { DIRECTIONS } from '../../engine/controls';
import { phrase, t } from '../../text/language';
import type { Twist } from '../daily/twist';
import type { TwistId } from './rules/state';

const SECONDS = 165;

/** Soft ground. The day's seed lays it out, and the loader adds what the twist needs. */
const LANDSCAPE = `
overlay Patch { algo=rndchecker; zoomX=-30; zoomY=-80; turbulence=100; loosebounds=1; };
map Mine {
  overlay { mat=Earth; y=12; x=-20; wdt=140; hgt=120; turbulence=10; loosebounds=1;
    Patch { mat=Sand; a=5; };
    Patch { mat=Coal; a=12; y=30; };
  };
};`;

function planFor(size: Size, targets: number[]): Twist<LandscapeMap>['plan'] {
  return (random, [shipped]) => {
    const [first] = shipped.levels;
    const file = { ...first.file, text: LANDSCAPE };
    const map = { ...first, file, size, name: 'Mine', title: 'Mine' };
    return { choices: { mode: 'classic' }, levels: [map], level: 1, target: pick(random, targets), seconds: SECONDS };
  };
}

function collectNuggets(count: number): string {
  return t('Collect {count} nuggets', { count });
}

export const TWISTS: (Twist<LandscapeMap> & { id: TwistId })[] = [
  {
    id: 'stone-trail',
    idleControls: ['use'],
    name: phrase('No way back'),
    rule: phrase('Your tunnel turns to granite behind you. Do not wall yourself in, and keep a way to the nuggets.'),
    goal: collectNuggets,
    unit: phrase('Nuggets'),
    plan: planFor({ width: 52, height: 42 }, [28, 29, 30]),
  },
  {
    id: 'long-drop',
    idleControls: ['use'],
    name: phrase('Long drop'),
    rule: phrase(
      'Each metre that a boulder falls counts. Dig a deep shaft below it, take the last earth away, and step aside!',
    ),
    goal: (count) => t('Let boulders fall {count} metres', { count }),
    unit: phrase('Metres'),
    plan: planFor({ width: 60, height: 38 }, [160, 180, 200]),
  },
  {
    id: 'beetle-hunt',
    hints: { [phrase('Dig')]: DIRECTIONS, [phrase('Flint')]: ['use'] },
    labels: { use: phrase('Drop a flint') },
    name: phrase('Beetle hunt'),
    rule: phrase(
      'Only blasts hurt beetles. You have endless flints, which explode soon after you drop them. Drop one as beetles come near, and run!',
    ),
    goal: (count) => t('Blast {count} beetles', { count }),
    unit: phrase('Beetles'),
    plan: planFor({ width: 76, height: 44 }, [24, 26, 28]),
  },
  {
    id: 'dowsing',
    idleControls: ['use'],
    name: phrase('Hot and cold'),
    rule: phrase(
      'One nugget at a time lies hidden. The number above you tells how far away it is, but not in which direction.',
    ),
    goal: (count) => t('Find {count} hidden nuggets', { count }),
    unit: phrase('Nuggets'),
    plan: planFor({ width: 56, height: 38 }, [9, 10]),
  },
  {
    id: 'rising-lava',
    idleControls: ['use'],
    name: phrase('Rising lava'),
    rule: phrase(
      'You start at the bottom, and lava rises after you. It melts the nuggets that you leave, so take enough on your way up.',
    ),
    goal: collectNuggets,
    unit: phrase('Nuggets'),
    plan: planFor({ width: 24, height: 100 }, [30, 32, 34]),
  },
];
