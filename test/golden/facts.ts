import { createHash } from 'node:crypto';

const pick = (object, names: string) => names.split(' ').map((name) => object?.[name] ?? null);

const tetris = (state) => [
  pick(state, 'random well score bonus rows combo preview'),
  state.chutes.map(({ piece, next, held }) => [pick(piece, 'kind turns x y waited dropped'), next, held ?? null]),
];

/** What a game's rules decide, in a form that does not change when its state is only rearranged. */
const FACTS = {
  tetris: (state) => state.sides?.map((side) => [tetris(side), side.exchange]) ?? tetris(state),
  duplix: tetris,
  quappe: ({ players, turn, frog, interlude }) => [
    [turn, interlude, Boolean(frog.death), pick(frog, 'x row airborne clock hasGirl')],
    players.map((player) => [pick(player, 'score lives level'), pick(player.world, 'seed tick homes girlTaken otter')]),
  ],
  spacemission: ({ phase, battle }) => [
    [phase, pick(battle, 'step random entered score lives'), pick(battle.ship, 'x y reload safety')],
    battle.units.map((unit) => pick(unit, 'type x y lives reload')),
    [...battle.shots, ...battle.enemyShots].map((shot) => pick(shot, 'x y')),
  ],
  rushhour: (state) => [
    pick(state, 'phase clock arrivals timers rushEntry cursors robots scores'),
    pick(state.traffic, 'random lights waiting left'),
    state.traffic.cars.map((car) => pick(car, 'id route onward urgency')),
  ],
  digger: ({ phase, score, lives, round }) => [
    [phase, score, lives, pick(round, 'base quota flints bag hut ticksLeft fuse stones beetles')],
    [pick(round?.miner, 'x y busy health breath'), round?.terrain.cells.join('')],
  ],
};

export function hashOfFacts(game: string, state) {
  const facts = JSON.stringify([state.outcome, state.level, FACTS[game](state)]);
  return createHash('sha256').update(facts).digest('hex').slice(0, 8);
}
