import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay, headOf } from '../../src/storage/replay-format';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const SAMPLE = join(ROOT, 'test/fixtures/replays/tetris-1989-4-rules-1.replay');

/** The words on the screen once a replay with these claims has been opened. */
function shownFor(claims: object) {
  const { summary, packedBody } = decodeReplay(readFileSync(SAMPLE));
  const folder = scratch({ 'a.replay': Buffer.concat([headOf({ ...summary, ...claims }), packedBody]) });
  const host = new TimedHost();
  host.app.options.watchReplay(host.app, join(folder, 'a.replay'));
  host.app.run();
  host.tasks.runAll();
  host.wait(500);
  return host.text.replace(/[\s║]+/g, ' ');
}

test('a replay that passes its check is played', () => {
  expect(shownFor({})).toMatch(/Score \d+/);
});

test('a replay that fails its check is refused with the cause, and not played', () => {
  const shown = shownFor({ results: [{ list: '1989', score: 999_999 }] });
  expect(shown).toContain('cannot be played: it claims');
  expect(shown).not.toMatch(/Score \d+/);
});
