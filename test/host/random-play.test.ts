import { strict as assert } from 'node:assert';
import { DOOR, isFirm, tileAt } from '../../src/games/digger/rules/expedition/tiles';
import { fits } from '../../src/games/digger/rules/moves';
import { GAMES } from '../../src/games/registry';
import { ARENA } from '../../src/games/spacemission/rules/arcade/field';
import { FIELD } from '../../src/games/spacemission/rules/level';
import { fitsWell, overlap } from '../../src/games/tetris/rules/well';
import { Monkey } from '../support/monkey';

const ACTIONS = process.env.SOAK ? 1_000_000 : 6000;

const isInside = ({ x, y, height }, field) => x >= 0 && y >= 0 && y + height <= field.height;
const isSoundBattle = ({ ship, lives, shots }) => lives >= 0 && shots.length <= 8 && isInside(ship, FIELD);
const isSoundSortie = ({ ship, gear, tally }) =>
  gear.ships >= 0 && gear.bombs >= 0 && gear.power[gear.weapon] > 0 && tally.points >= 0 && isInside(ship, ARENA);

const isSoundRound = ({ flints, terrain, miner }) => flints >= 0 && fits(terrain, miner.x, miner.y);
const hasRoomIn = (tile) => tile === DOOR || !isFirm(tile);
const isSoundMine = ({ terrain, miner, abilities }) =>
  miner.flints >= 0 && miner.bag.length <= abilities.bagPlaces && hasRoomIn(tileAt(terrain, miner));

const isSoundPond = ({ frog, players }) =>
  frog.row >= 0 && frog.row <= 12 && Number.isInteger(frog.x) && players.every(({ lives }) => lives >= 0);
const isSoundWay = ({ frog, lanes, firstRow }) =>
  lanes.length < 40 &&
  Number.isInteger(4 * frog.x) &&
  !lanes[frog.row - firstRow].hedges.includes(Math.floor(frog.x / 48));

function piecesFit({ well, chutes, outcome, rewardsTeamwork }) {
  const [first, second] = chutes.flatMap(({ piece }) => piece ?? []);
  return (
    outcome !== 'playing' ||
    ([first, second].every((piece) => !piece || fitsWell(well, piece)) &&
      (rewardsTeamwork || !(second && overlap(first, second))) &&
      well.every((row) => row.includes('')))
  );
}

const INVARIANTS = {
  tetris: (state) => (state.sides ?? [state]).every(piecesFit),
  duplix: piecesFit,
  quappe: (state) => (state.mode ? isSoundWay(state) : isSoundPond(state)),
  spacemission: ({ battle, sortie }) => (sortie ? isSoundSortie(sortie) : isSoundBattle(battle)),
  rushhour: ({ traffic: { cars, entered, left } }) =>
    new Set(cars.map(({ route }) => route[0])).size === entered - left,
  digger: ({ round, mine, lives, gold = 0 }) =>
    lives >= 0 && gold >= 0 && (!round || isSoundRound(round)) && (!mine || isSoundMine(mine)),
};

// A real timer of an abandoned run would fire in the next file of tests.
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each(GAMES)(
  `$title survives ${ACTIONS} random actions`,
  (entry) => {
    const monkey = new Monkey(entry, ({ state, results }) => {
      assert.ok(INVARIANTS[entry.id](state), `run ${monkey.runs} broke the invariant`);
      assert.ok(results.every(({ score }) => Number.isInteger(score) && score >= 0));
    });
    for (let count = 0; count < 2 * ACTIONS && monkey.actions < ACTIONS; count++) monkey.step();
    monkey.stop();
    expect(monkey.actions).toBe(ACTIONS);
  },
  3_600_000,
);

test.each(GAMES)(
  '$title survives them in pixels too',
  (entry) => {
    const monkey = new Monkey(entry, undefined, true);
    for (let count = 0; count < ACTIONS && monkey.actions < ACTIONS / 10; count++) monkey.step();
    monkey.stop();
    expect(monkey.actions).toBe(ACTIONS / 10);
  },
  3_600_000,
);

test.each(GAMES.flatMap((entry) => [false, true].map((hasImages) => [entry.title, hasImages, entry] as const)))(
  "%s's daily tasks survive them, with pixels: %s",
  (_, hasImages, entry) => {
    const actions = ACTIONS / (hasImages ? 10 : 2);
    const monkey = new Monkey(entry, (run) => assert.ok(run.progress >= 0), hasImages, Math.min(3000, actions / 5));
    for (let count = 0; count < 4 * actions && monkey.actions < actions; count++) monkey.step();
    monkey.stop();
    expect(monkey.actions).toBe(actions);
  },
  3_600_000,
);
