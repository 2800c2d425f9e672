import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import { appWith } from '../support/hosts';

test('the menu shows one demo after a while and then rests, until someone presses a key', () => {
  jest.useFakeTimers();
  const display = { depth: '256', size: { width: 80, height: 24 }, open() {}, ready: () => false };
  const app = appWith(display);
  const menu = new MainMenu(app, GAMES.slice(0, 1), {});
  const isMenuAfter = (seconds: number) => {
    jest.advanceTimersByTime(1000 * seconds);
    return app.top === menu;
  };
  const press = () => app.input([{ type: 'key', name: 'x', phase: 'press' }]);
  app.push(menu);
  app.run();
  expect([isMenuAfter(39), isMenuAfter(2), isMenuAfter(30), jest.getTimerCount()]).toEqual([true, false, true, 0]);
  press();
  expect(isMenuAfter(41)).toBe(false);
  press();
  expect(isMenuAfter(0)).toBe(true);
  jest.useRealTimers();
});
