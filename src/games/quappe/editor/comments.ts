// An author's comments on a thing outlast it, and follow it if it is put down again.

import { kindsFor, nameOf } from '../format/kinds';
import { rearrange, type Sheet, type Thing } from '../format/sheet';
import { SETTING_NAMES } from '../rules/level';

/** Such a comment only says what the thing is, so it fits a copy too. */
function isLabel(lane: number, comment: string): boolean {
  return kindsFor(lane).some(({ name }) => comment.replace(/, (dives|bites)$/, '') === `# ${name}`);
}

export function removeThings(sheet: Sheet, lane: number, removed: Thing[]): void {
  const comments = removed.flatMap(({ above, after }) => (isLabel(lane, after) ? above : [...above, after]));
  sheet.lanes[lane].footer.push(...comments.filter(Boolean));
  rearrange(sheet, lane, (things) => things.filter((thing) => !removed.includes(thing)));
}

/** Takes a comment from where `removeThings` has left it. Once the file is read again, that is above what follows the lane. */
function reclaim({ lanes, settings }: Sheet, comment: string): boolean {
  const places = [...lanes.slice(1).map(({ heading }) => heading), settings[SETTING_NAMES[0]].above];
  const lines = places.find((each) => each.includes(comment));
  lines?.splice(lines.indexOf(comment), 1);
  return Boolean(lines);
}

/** Those on things, and the file's first lines, which take in what stands above its first thing. */
export function commentsInUse({ lanes }: Sheet): string[] {
  const things = lanes.flatMap((lane) => lane.things);
  return [...lanes[0].heading, ...things.flatMap(({ above, after }) => [...above, after])];
}

/** The comments that a pasted thing keeps. A copy leaves them to its original. */
export function commentsFor(sheet: Sheet, lane: number, thing: Thing, inUse: string[]): Pick<Thing, 'above' | 'after'> {
  const travels = (comment: string): boolean => reclaim(sheet, comment) || !inUse.includes(comment);
  const keepsAfter = !thing.after || isLabel(lane, thing.after) || travels(thing.after);
  return {
    above: thing.above.filter((comment) => comment && travels(comment)),
    after: keepsAfter ? thing.after : `# ${nameOf(lane, thing)}`,
  };
}
