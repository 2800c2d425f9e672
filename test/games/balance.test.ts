import { BLIND_PLAYERS } from '../../bench/people/blind';
import { MANNERS } from '../../bench/people/manners';
import { Person } from '../../bench/people/person';
import { campaigns, tryLevel } from '../../bench/people/trial';
import { medalFor } from '../../src/games/medals';

// The benchmark's part `balance` has all levels on 20 seeds. This keeps its ends from drifting.
describe.each(campaigns())('$name', (campaign) => {
  test('playing blind loses level 2', () => {
    const wins = BLIND_PLAYERS[campaign.players].filter((player) => tryLevel(campaign, 2, 1, player()));
    expect(wins).toEqual([]);
  });

  test('a human-like player wins a medal in level 1', () => {
    expect(medalFor(tryLevel(campaign, 1, 1, new Person(MANNERS[campaign.players], 1))!)).toBeGreaterThan(0);
  });
});
