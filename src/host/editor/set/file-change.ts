import { chmodSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  Unreadable,
  protectionOf,
  quietly,
  readIfPresent,
  spareName,
  withLock,
  writeAtomically,
} from '../../../storage/files';
import { t } from '../../../text/language';

// Several files change as one. All new bytes are written first, to a folder of their own, and all that follows is
// renaming: the files that leave go into that folder, its plan is renamed, and the files that arrive come out of it.
// So after a kill, the plan's name tells whether to go back or to go on.

/** Level readers pass over names that start with a dot. */
export const OUR_FOLDER = '.diskette';
const VERSION = 1;
const LEAVING = 'leaving.json';
const ARRIVING = 'arriving.json';

/** What becomes of one file. Paths start at the set's folder. Without any bytes, it moves, if it exists at all. */
export interface Step {
  from?: string;
  to?: string;
  /** The bytes that it must have now, where they are replaced or removed. */
  before?: Buffer;
  after?: Buffer;
}

/** The plan names each file in the waiting room by its index. One that is rewritten has a `new` file there. */
type Plan = { from?: string; to?: string; isWritten: boolean }[];

/** Why something is not done, as a sentence for the user. */
export class Refusal extends Error {}

export function reversed(steps: Step[]): Step[] {
  return steps.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before }));
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function roomIn(home: string): string {
  return join(home, OUR_FOLDER, 'change');
}

/** The first file that is not as the steps expect it. */
export function unexpectedFile(home: string, steps: Step[]): string | undefined {
  // Some disks take names that differ only in their letter case for the same.
  const leaving = new Set(steps.map(({ from }) => from?.toLowerCase()));
  for (const { from, to, before, after } of steps) {
    const losesBytes = from !== undefined && (to === undefined || after !== undefined);
    const now = losesBytes ? readIfPresent(join(home, from)) : undefined;
    if (now && before ? !now.equals(before) : now !== before) return from;
    if (to && !leaving.has(to.toLowerCase()) && isThere(join(home, to))) return to;
  }
  return undefined;
}

function departures(home: string, plan: Plan): [from: string, to: string][] {
  return plan.flatMap(({ from }, index) => (from ? [[join(home, from), join(roomIn(home), `${index}.old`)]] : []));
}

function arrivals(home: string, plan: Plan): [from: string, to: string][] {
  return plan.flatMap(({ to, isWritten }, index) =>
    to ? [[join(roomIn(home), `${index}.${isWritten ? 'new' : 'old'}`), join(home, to)]] : [],
  );
}

/** A set may come from anyone, so its plan must not lead out of it. */
export function staysInside(path: unknown): path is string {
  return typeof path === 'string' && path.split('/').every((part) => !/^\.*$|[\\:]/.test(part));
}

function readPlan(path: string): Plan | undefined {
  const bytes = readIfPresent(path);
  if (!bytes) return undefined;
  try {
    const { version, plan } = JSON.parse(bytes.toString()) as { version: number; plan: Plan };
    const paths = plan.flatMap(({ from, to }) => [from, to]).filter((each) => each !== undefined);
    if (version <= VERSION && paths.every(staysInside)) return plan;
  } catch {
    // It is reported below, as one of a later version is.
  }
  throw new Unreadable(t('{path} is damaged, or needs a newer Diskette', { path }));
}

/** Empties the waiting room, backwards or forwards. A file that has come into the way since is kept beside it. */
function settle(home: string): void {
  const room = roomIn(home);
  const back = departures(home, readPlan(join(room, LEAVING)) ?? []).map(([from, to]) => [to, from]);
  const on = arrivals(home, readPlan(join(room, ARRIVING)) ?? []);
  for (const [from, to] of [...back, ...on].filter(([waiting]) => isThere(waiting))) {
    mkdirSync(dirname(to), { recursive: true });
    if (isThere(to)) renameSync(to, spareName(to));
    renameSync(from, to);
  }
  rmSync(room, { recursive: true, force: true });
}

function prepare(home: string, steps: Step[]): Plan {
  const room = roomIn(home);
  const plan = steps.map(({ from, to, after }, index) => {
    const source = from && isThere(join(home, from)) ? from : undefined;
    if (to && (source || after)) mkdirSync(dirname(join(home, to)), { recursive: true });
    if (after) writeAtomically(join(room, `${index}.new`), after);
    if (after && source) chmodSync(join(room, `${index}.new`), statSync(join(home, source)).mode);
    return { from: source, to: source || after ? to : undefined, isWritten: after !== undefined };
  });
  writeAtomically(join(room, LEAVING), `${JSON.stringify({ version: VERSION, plan }, null, 2)}\n`);
  return plan;
}

function renameAllOrNone(renames: string[][]): void {
  const done: string[][] = [];
  try {
    for (const [from, to] of renames) {
      renameSync(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

function whileLocked(home: string, work: () => void): void {
  try {
    withLock(roomIn(home), work);
  } finally {
    // It stays only while it holds something.
    quietly(() => rmdirSync(join(home, OUR_FOLDER, 'deleted')));
    quietly(() => rmdirSync(join(home, OUR_FOLDER)));
  }
}

/** Completes, or takes back, a change that a kill has cut short. */
export function finishChange(home: string): void {
  if ([LEAVING, ARRIVING].some((name) => existsSync(join(roomIn(home), name)))) whileLocked(home, () => settle(home));
}

/** Makes all of the steps or, if it throws, none. */
export function changeFiles(home: string, steps: Step[]): void {
  for (const { from } of steps) {
    const protection = from && protectionOf(join(home, from), from);
    if (protection) throw new Refusal(`${protection}.`);
  }
  whileLocked(home, () => {
    settle(home);
    const name = unexpectedFile(home, steps);
    if (name) throw new Refusal(t('Another program has changed {name}.', { name }));
    try {
      const plan = prepare(home, steps);
      const turn = [LEAVING, ARRIVING].map((each) => join(roomIn(home), each));
      renameAllOrNone([...departures(home, plan), turn, ...arrivals(home, plan)]);
    } finally {
      quietly(() => settle(home));
    }
  });
}
