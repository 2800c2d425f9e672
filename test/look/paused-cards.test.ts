import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe.each([
  ['quappe', 'classic'],
  ['quappe', 'endless'],
  ['spacemission', 'normal'],
  ['spacemission', 'arcade'],
  ['rushhour', undefined],
  ['digger', 'classic'],
  ['digger', 'expedition'],
])('the opening card of %s %s', (game, mode) => {
  const boxesOn = ({ text }: TimedHost) => text.split('╝').length - 1;

  test('makes way for the pause, and comes back after it', () => {
    const host = new TimedHost();
    host.play(game, { choices: mode ? { mode } : {} });
    host.wait(100);
    const before = boxesOn(host);
    host.key('f10');
    const pause = host.app.top;
    pause.draw = () => undefined;
    host.app.repaint();
    expect(boxesOn(host)).toBe(before - 1);
    host.key('f10');
    expect(boxesOn(host)).toBe(before);
  });
});
