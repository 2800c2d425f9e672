import { overlap, type Rect } from '../../../src/core/geometry';
import { BotPlayer } from '../../../src/engine/bot';
import { digger } from '../../../src/games/digger';
import * as labels from '../../../src/games/digger/view/labels';
import { Frame } from '../../../src/video/frame';
import { TimedHost } from '../../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test("no material's name lies on another, or under the map", () => {
  const { drawLabels } = labels;
  const clashes: string[] = [];
  let drawn = 0;
  jest.spyOn(labels, 'drawLabels').mockImplementation((...values) => {
    const taken: Rect[] = [...values[6]];
    const writing = jest.spyOn(Frame.prototype, 'text');
    drawLabels(...values);
    for (const [x, y, text] of writing.mock.calls) {
      const place = { x, y, width: text.length, height: 1 };
      if (taken.some((other) => overlap(other, place))) clashes.push(text);
      taken.push(place);
      drawn++;
    }
    writing.mockRestore();
  });
  const host = new TimedHost('de');
  host.app.options.video = 'mda';
  host.app.applyVideoSettings();
  const run = host.play('digger', { choices: { mode: 'classic' }, seed: 7 });
  const bot = new BotPlayer(digger.bot);
  while (run.seconds < 30 && !run.levelToLoad) if (run.step([bot]) && run.ticks % 5 === 0) host.app.repaint();
  expect(drawn).toBeGreaterThan(100);
  expect(clashes).toEqual([]);
});
