import { LANDSCAPES } from '../../src/games/registry';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { packsFor } from '../../src/levels/disk/library';
import { hexOf } from '../../src/video/colour';
import { flat } from '../support/archives';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['255,0,0', 0xff0000],
  ['130,95,60', 0x946030],
])("the viewer shows a scenario's earth with Color=%s in that colour, unless it is all but standard", (own, shown) => {
  const host = new TimedHost();
  const files = {
    'Landscape.txt': 'map M { overlay { mat=Earth; }; };',
    'Material.c4g': { 'Earth.c4m': `[Material]\nName=Earth\nColor=${own}\nDensity=50` },
  };
  host.app.push(new ViewerScreen(host.app, {}, packsFor(LANDSCAPES, { path: scratch(flat(files)) })));
  host.tasks.runAll();
  host.app.run();
  host.wait(50);
  expect(hexOf(host.frame.bgs[80 * 8 + 20])).toBe(shown);
});
