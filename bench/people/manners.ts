import type { Sliced } from '../../src/core/progress';
import { below, createRandom } from '../../src/core/random';
import type { Bot } from '../../src/engine/bot';
import { DIRECTIONS } from '../../src/engine/controls';
import type { GameState } from '../../src/engine/game';
import { bot as diggerBot } from '../../src/games/digger/bot/bot';
import { bot as expeditionBot } from '../../src/games/digger/bot/expedition/bot';
import type { ExpeditionState, Mine } from '../../src/games/digger/rules/expedition/state';
import type { DiggerState } from '../../src/games/digger/rules/rules';
import type { Round } from '../../src/games/digger/rules/state';
import { bot as quappeBot } from '../../src/games/quappe/bot/bot';
import { wayHome, type Hop } from '../../src/games/quappe/bot/search';
import { floatUnder, hopped, type Spot } from '../../src/games/quappe/rules/hazards';
import { playerOf, type Frog, type QuappeState } from '../../src/games/quappe/rules/rules';
import { PIXEL, type World } from '../../src/games/quappe/rules/world';
import { JUDGEMENT, wantsWave } from '../../src/games/rushhour/bot/bot';
import { HEADING_NAMES } from '../../src/games/rushhour/rules/level';
import { routeToWorst } from '../../src/games/rushhour/rules/queues';
import { BEAT } from '../../src/games/rushhour/rules/traffic';
import type { RushState, Traffic } from '../../src/games/rushhour/rules/state';
import { SLOT, bot as spaceBot, copyOf } from '../../src/games/spacemission/bot/bot';
import { fight, type Battle } from '../../src/games/spacemission/rules/battle';
import { KINDS } from '../../src/games/spacemission/rules/level';
import type { SpaceState } from '../../src/games/spacemission/rules/rules';
import { bot as tetrisBot } from '../../src/games/tetris/bot/bot';
import type { TetrisState } from '../../src/games/tetris/rules/state';
import { arcade } from './arcade-pilot';
import type { Manner } from './person';

/** A new piece is noticed late. */
const tetris: Manner<TetrisState, number> = {
  bot: { ...tetrisBot, actionsPerSecond: 5 },
  glance: ({ pieces }) => pieces,
  perceive: (now, pieces) => (now.pieces === pieces ? now : undefined),
  wrongKeys: ['left', 'right', 'turn'],
};

/** A quarter of a second from hop to hop, and as much room to spare as there is. */
const HOP_GAP = 15;
const CARES = [8, 3, 0].map((pixels) => ({ hopGap: HOP_GAP, margin: pixels * PIXEL }));
const MOST_DRIFT = 4 * PIXEL;
/** It aims this many ticks early, because its keys come late, and misjudges the moment by up to so many. */
const LEAD = 3,
  MISTIMING = 8;

/** On the river each late hop leaves the frog a little elsewhere than planned. */
function hasDrifted(world: World, frog: Spot, hop: Hop): boolean {
  const speed = floatUnder(world, frog)?.speed ?? 0;
  return Math.abs(frog.x + speed * (hop.tick - world.tick) - hop.x) > MOST_DRIFT;
}

function* safestWay(world: World, frog: Frog): Sliced<Hop[]> {
  for (const care of CARES) {
    const hops = yield* wayHome(world, frog, frog.clock / world.level.settings.zeit_zaehler, care);
    if (hops) return hops;
  }
  return [];
}

const carefulFrog: Bot<QuappeState, never, string> = {
  actionsPerSecond: quappeBot.actionsPerSecond,
  create({ seed }) {
    const random = createRandom(seed);
    let mistiming = 0;
    let hops: Hop[] = [];
    let lastHop = { tick: -Infinity, row: 0 };
    return function* (state) {
      const { frog, interlude } = state;
      const { world } = playerOf(state);
      if (interlude) hops = [];
      if (interlude || Math.abs(world.tick - lastHop.tick) < HOP_GAP) return undefined;
      const isAstray = frog.row !== lastHop.row || (hops.length > 0 && hasDrifted(world, frog, hops[0]));
      if (isAstray || !hops.length) hops = yield* safestWay(world, frog);
      lastHop = { tick: hops.length ? lastHop.tick : world.tick, row: frog.row };
      if (!hops.length || hops[0].tick > world.tick + LEAD + mistiming) return undefined;
      const { direction } = hops.shift()!;
      mistiming = below(random, 2 * MISTIMING + 1) - MISTIMING;
      lastHop = { tick: world.tick, row: hopped(frog, direction).row };
      return { seat: 0, name: direction };
    };
  },
};

/** The traffic is regular, so it is foreseen. What is hard is the timing. */
const quappe: Manner<QuappeState, undefined> = {
  bot: carefulFrog,
  glance: () => undefined,
  perceive: (now) => now,
  wrongKeys: ['left', 'right'],
};

/** In pixels: how far off it may judge a foe's place. */
const MISJUDGEMENT = 10;

/** It carries on the motion that it saw, but knows nothing of units that have come in since, or of the dice. */
const spacemission: Manner<SpaceState, Battle> = {
  bot: spaceBot as Bot<SpaceState, never, string>,
  glance: ({ battle }) => copyOf(battle),
  perceive(now, then, random) {
    const { ship, shots, lives, step } = now.battle;
    if (now.phaseAge % SLOT) return now;
    const battle = { ...copyOf(then), random: createRandom(below(random, 2 ** 30)) };
    while (battle.step < step) fight(battle, [], []);
    const error = (): number => below(random, 2 * MISJUDGEMENT + 1) - MISJUDGEMENT;
    for (const thing of [...battle.units, ...battle.enemyShots]) {
      thing.y += error();
      if (!('type' in thing && KINDS[thing.type as number].station)) thing.x += error();
    }
    return { ...now, battle: { ...battle, ship, shots, lives } };
  },
  wrongKeys: ['up', 'down'],
};

const cursorPlayer: Bot<RushState, never, string> = {
  actionsPerSecond: 2,
  create: () =>
    function* (state) {
      const { traffic, cursors, clock, phase } = state;
      if (clock % BEAT || phase === 'ready') return undefined;
      if (wantsWave(state)) return { seat: 0, name: 'wave' };
      const route = routeToWorst(traffic, JUDGEMENT, cursors[0]);
      return route && { seat: 0, name: route.length ? HEADING_NAMES[route[0]] : 'switch' };
    },
};

/** It steers with the keys, by the queues of a moment ago. */
const rushhour: Manner<RushState, Pick<Traffic, 'cars' | 'waiting'>> = {
  bot: cursorPlayer,
  glance: ({ traffic }) => ({ cars: traffic.cars.map((car) => ({ ...car })), waiting: [...traffic.waiting] }),
  perceive: (now, then) => ({ ...now, traffic: { ...now.traffic, ...then } }),
  wrongKeys: DIRECTIONS,
};

/** It knows where the gold is, which a person must search for. Beetles and stones it sees late. */
const digger: Manner<DiggerState, Pick<Round, 'beetles' | 'stones'>> = {
  bot: diggerBot as Bot<DiggerState, never, string>,
  glance: ({ round }) => ({
    beetles: round?.beetles.map((beetle) => ({ ...beetle })) ?? [],
    stones: round?.stones.map((stone) => ({ ...stone })) ?? [],
  }),
  perceive: (now, then) => ({ ...now, round: now.round && { ...now.round, ...then } }),
  wrongKeys: DIRECTIONS,
};

/** It sees late whatever moves by itself, and its fingers are slower. */
const expedition: Manner<ExpeditionState, Partial<Mine>> = {
  bot: { ...expeditionBot, actionsPerSecond: 6 } as Bot<ExpeditionState, never, string>,
  glance({ mine }) {
    const copies = <Thing>(things: Thing[] = []): Thing[] => things.map((thing) => ({ ...thing }));
    const { creatures, stones, worms, shots } = mine ?? {};
    return { creatures: copies(creatures), stones: copies(stones), worms: copies(worms), shots: copies(shots) };
  },
  perceive: (now, then) => ({ ...now, mine: now.mine && { ...now.mine, ...then } }),
  wrongKeys: DIRECTIONS,
};

/** By the name that a campaign has for its players. */
export const MANNERS = { tetris, quappe, spacemission, arcade, rushhour, digger, expedition } as unknown as Record<
  string,
  Manner<GameState>
>;
