import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ADAPTER_NAMES, createAdapter } from '../../src/video/adapters';
import { BLACK, YELLOW } from '../../src/video/colour';
import { ROOT } from '../support/folders';

const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.ts'),
);
const signs = new Set(
  files.flatMap((name) => readFileSync(join(ROOT, 'src', name), 'utf8').match(/[^\0-~\p{L}]/gu) ?? []),
);

test.each(ADAPTER_NAMES)('on %s, every sign in the source has a stand-in in ASCII', (name) => {
  const adapter = createAdapter({ name, depth: '256', ascii: true });
  const left = [' ', ...signs].filter((sign) => {
    const cell = { glyph: sign.codePointAt(0)!, fg: BLACK, bg: YELLOW, flags: 0 };
    adapter.reduce(cell);
    return cell.glyph > 126;
  });
  expect([signs.size > 50, left]).toEqual([true, []]);
});
