import { BotPlayer } from '../../../src/engine/bot';
import type { Run } from '../../../src/engine/run';
import { digger } from '../../../src/games/digger';
import { OUR_MARKS, roundMarks } from '../../../src/games/digger/marks';
import { MEDAL_SEED } from '../../../src/games/digger/medal-seed';
import type { DiggerState } from '../../../src/games/digger/rules/rules';
import { GAMES } from '../../../src/games/registry';
import { openGame } from '../../../src/host/menus/start-screen';
import type { Launch } from '../../../src/host/session/session';
import { scratch } from '../../support/folders';
import { TimedHost } from '../../support/hosts';
import { packsIn } from '../../support/packs';
import { greedyRound } from './support';

const NOTICE = 'New landscapes win no medals';
const FIELD = { 'Field/Landscape.txt': 'map M { overlay { mat=Earth; y=50; }; };' };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each(OUR_MARKS.map((marks, index) => [index + 1, marks] as const))(
  'on the medal seed, map %i has the marks that its list goes by, and a greedy bot wins gold',
  (level, marks) => {
    const map = packsIn('landscape')[0].levels[level - 1];
    const { round, score, phase } = greedyRound(map, MEDAL_SEED.seed, () => marks[2]);
    expect(roundMarks(round!)).toEqual(marks);
    expect(phase).toBe('cleared');
    expect(score).toBeGreaterThanOrEqual(marks[2]);
  },
);

describe.each(['classic', 'expedition'])('in %s mode', (mode) => {
  const seedOf = (seed: number | undefined, landscapes?: string) =>
    new TimedHost().play('digger', { seed, choices: { mode, ...(landscapes && { landscapes }) } }, scratch(FIELD)).setup
      .seed;

  test('a run gets the medal seed, unless it asks for another', () => {
    expect(seedOf(undefined)).toBe(MEDAL_SEED.seed);
    expect(seedOf(7)).toBe(7);
    expect(seedOf(undefined, 'new')).not.toBe(MEDAL_SEED.seed);
  });

  test('the start screen shows marks for the fixed landscapes alone', () => {
    const textFor = (landscapes: string) => {
      const host = new TimedHost();
      openGame(host.app, GAMES.at(-1)!, { choices: { mode, landscapes } });
      host.app.run();
      return host.text;
    };
    expect(textFor('fixed')).not.toContain(NOTICE);
    expect(textFor('new')).toContain(NOTICE);
  });
});

/** What the cards have said, from the briefing to the end of the run. */
function won(launch: Launch) {
  const host = new TimedHost();
  const run = host.play('digger', launch, scratch(FIELD)) as Run<DiggerState>;
  const player = new BotPlayer(digger.bot);
  host.wait(100);
  const cards = [host.text];
  while (run.state.phase !== 'cleared') run.step([player]);
  host.wait(100);
  cards.push(host.text);
  host.waitUntil(() => run.isOver);
  cards.push(host.text);
  return { cards, medals: Object.keys(host.app.settings.current.medals) };
}

test('the medal seed wins medals for the level and the list', () => {
  const { cards, medals } = won({ seed: undefined });
  expect(cards.join()).not.toContain(NOTICE);
  expect(medals).toEqual(['digger/Field, level 1', 'digger/Field']);
});

test('another seed wins none, and each card says why, but the score counts for the list', () => {
  const { cards, medals } = won({ seed: 7 });
  for (const card of cards) expect(card).toContain(NOTICE);
  expect(cards.join()).not.toMatch(/Bronze|Silver/);
  expect(cards.at(-1)).toContain('New best!');
  expect(medals).toEqual([]);
});

test.each([
  ['', true],
  ['overlay { mat=Gold; y=60; hgt=10; };', false],
])('the first card speaks of nuggets only where they stand in for gold, case %#', (gold, hasNuggets) => {
  const host = new TimedHost();
  host.play('digger', {}, scratch({ 'Landscape.txt': `map M { overlay { mat=Earth; y=50; }; ${gold} };` }));
  host.wait(100);
  expect(host.text).toContain('Ready?');
  expect(host.text.includes('nuggets')).toBe(hasNuggets);
});
