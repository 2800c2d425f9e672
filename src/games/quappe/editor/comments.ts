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

/** The comments that a pasted thing keeps: all but those that `others`, the things of the level, still have. */
export function commentsFor(sheet: Sheet, lane: number, thing: Thing, others: Thing[]): Pick<Thing, 'above' | 'after'> {
  const isInUse = (comment: string): boolean =>
    others.some(({ above, after }) => after === comment || above.includes(comment));
  const travels = (comment: string): boolean => reclaim(sheet, comment) || !isInUse(comment);
  const keepsAfter = !thing.after || isLabel(lane, thing.after) || travels(thing.after);
  return {
    above: thing.above.filter((comment) => comment && travels(comment)),
    after: keepsAfter ? thing.after : `# ${nameOf(lane, thing)}`,
  };
}
