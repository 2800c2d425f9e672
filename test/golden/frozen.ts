import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/folders';
import type { Plan } from './plans';
import { entryOf } from './setups';

export const REPLAYS = join(ROOT, 'test/fixtures/replays');
/** It has a line for each replay, as `sha256sum` writes it. */
export const CHECKSUMS = join(ROOT, 'test/fixtures/replays.sha256');

/** It has a line for each replay, with its trail and its name. */
export const TRAILS = join(ROOT, 'test/fixtures/replays.trails');

/** By the replay's name. */
export function frozenTrails(): Map<string, string> {
  const lines = readFileSync(TRAILS, 'utf8').matchAll(/^(\w+) +(.+)$/gm);
  return new Map([...lines].map(([, trail, name]) => [name, trail]));
}

/** How a replay says that it went on from another. */
export const TAKEN_OVER = 'Taken over from a replay';

export const checksumLine = (name: string, bytes: Buffer) =>
  `${createHash('sha256').update(bytes).digest('hex')}  ${name}`;

export const entryFor = ({ name }: Plan) => entryOf({ game: name.split('-')[0] });

/** The name of a plan's replay by today's rules. */
export const fileNameOf = (plan: Plan) => `${plan.name}-rules-${entryFor(plan).load().game.rulesVersion}.replay`;
