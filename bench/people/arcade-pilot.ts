import { below } from '../../src/core/random';
import type { Bot } from '../../src/engine/bot';
import { bot } from '../../src/games/spacemission/bot/arcade';
import { SLOT } from '../../src/games/spacemission/bot/bot';
import type { ArcadeState } from '../../src/games/spacemission/rules/arcade/state';
import type { Manner } from './person';

/** In pixels. At 80x24 that is a line. */
const MISJUDGEMENT = 16;
/** It keeps track of so many of the nearest bullets. */
const SPAN = 4;
/** Its eyes are elsewhere at one moment in so many. */
const LAPSE_ONE_IN = 3;

interface Glance {
  nextId: number;
  /** Bullets keep their identity from tick to tick. */
  bullets: Set<object>;
}

/** It knows nothing of what has come in or been fired since, misjudges places, and follows only the nearest bullets. */
export const arcade: Manner<ArcadeState, Glance> = {
  bot: bot as Bot<ArcadeState, never, string>,
  glance: ({ sortie }) => ({ nextId: sortie.nextId, bullets: new Set(sortie.bullets) }),
  perceive(now, then, random) {
    if (now.steps % SLOT) return now;
    if (!below(random, LAPSE_ONE_IN)) return undefined;
    const { sortie } = now;
    const error = (): number => below(random, MISJUDGEMENT + 1) - below(random, MISJUDGEMENT + 1);
    const distanceOf = ({ x, y }): number => Math.hypot(x - sortie.ship.x, y - sortie.ship.y);
    const noticed = sortie.bullets.filter((bullet) => then.bullets.has(bullet));
    const nearest = noticed.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, SPAN);
    const bullets = nearest.map((bullet) => ({ ...bullet, x: bullet.x + error(), y: bullet.y + error() }));
    // It cannot tell where a shot will go before it is fired.
    const foes = sortie.foes.filter(({ id }) => id < then.nextId).map((foe) => ({ ...foe, reload: Infinity }));
    const ship = { ...sortie.ship, y: sortie.ship.y + error() / 2 };
    // In a panic, the bomb comes to mind only now and then.
    const gear = { ...sortie.gear, bombs: below(random, 3) ? 0 : sortie.gear.bombs };
    return { ...now, sortie: { ...sortie, ship, gear, bullets, foes } };
  },
  wrongKeys: ['up', 'down'],
};
