import { spaceMission } from '../../../src/games/spacemission';
import { ARRIVED_TICKS, summonBoss } from '../../../src/games/spacemission/rules/arcade/boss-fight';
import { BOSS_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import { BOSS, KINDS as UNIT_KINDS } from '../../../src/games/spacemission/rules/level';
import { newUnit } from '../../../src/games/spacemission/rules/units';
import { hostIn, KINDS } from '../../look/kinds';
import { drawn, drawnInPixels, fingerprint } from '../../support/views';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe.each(KINDS)('in %s', (kind) => {
  function battleIn(mode: string) {
    const host = hostIn(kind);
    const run = host.play('spacemission', { choices: { mode } });
    while (run.state.phase !== 'battle') run.step();
    return { run, look: host.app.adapter.look };
  }

  /** Whether a hit changes the picture, in the usual look and in a calm one. */
  function flashes({ run: { state, setup }, look: usual }, parts): boolean[] {
    return [false, true].map((isCalm) => {
      const context = { setup, look: { ...usual, isCalm } };
      const [plain, hit] = [0, 2].map((flash) => {
        for (const part of parts) part.flash = flash;
        const view = spaceMission.createView();
        if (kind === 'pixels') return drawnInPixels(view, state, context).picture.pixels.join();
        return fingerprint(drawn(view, state, context));
      });
      return plain !== hit;
    });
  }

  test('the classic boss flashes at a hit, unless blinking is off', () => {
    const battle = battleIn('normal');
    const boss = { ...newUnit({ type: BOSS, x: 0, y: 100, lives: 9 }), x: UNIT_KINDS[BOSS].station };
    battle.run.state.battle.units = [boss];
    expect(flashes(battle, [boss])).toEqual([true, false]);
  });

  test.each(BOSS_NAMES)('the boss "%s" flashes at a hit, unless blinking is off', (name) => {
    const battle = battleIn('arcade');
    const { run } = battle;
    summonBoss(run.state.sortie, name);
    for (let tick = 0; tick < ARRIVED_TICKS; tick++) run.step();
    expect(flashes(battle, run.state.sortie.foes)).toEqual([true, false]);
  });

  test.each(['normal', 'arcade'])(
    'a win (%s) is shown over the flight home, not over the poster with its boss',
    (mode) => {
      const cover = { text: 'textCover', blocks: 'cover', pixels: 'pixelCover' }[kind];
      const flightHome = jest.spyOn(spaceMission.victory!, cover);
      const host = hostIn(kind);
      host.play('spacemission', { choices: { mode } }).state.outcome = 'won';
      host.wait(500);
      expect(host.text).toContain('You have won!');
      expect(flightHome).toHaveBeenCalled();
      flightHome.mockRestore();
    },
  );
});
