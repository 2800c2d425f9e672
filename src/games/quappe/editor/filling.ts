import { range } from '../../../core/numbers';
import { t, translated } from '../../../text/language';
import type { Question } from '../../editing';
import { laneName, newThing, widthIn } from '../format/kinds';
import { RECORDS_PER_LANE } from '../format/number-layout';
import type { Thing } from '../format/sheet';
import type { Workbench } from './workbench';

const USUAL_COUNT = 3;

interface Pattern {
  groups: number;
  perGroup: number;
}

/** "3x2" is three pairs, and "3" is three single things. */
function patternIn(answer: string): Pattern | undefined {
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(answer.trim());
  return match ? { groups: Number(match[1]), perGroup: Number(match[2] ?? 1) } : undefined;
}

/** The groups are evenly spaced, and the things in each touch. */
function evenRow({ moment, lane, x, speed, chosen }: Workbench, { groups, perGroup }: Pattern): Thing[] {
  return range(0, groups - 1).flatMap((group) => {
    const left = x + Math.floor((group * moment.lengthOf(lane)) / groups);
    const edges = range(0, perGroup - 1).map((index) => left + index * widthIn(lane, chosen));
    return edges.map((edge) => newThing(lane, chosen, moment.startFor(lane, edge, speed), speed));
  });
}

/** Asks how many things of the chosen kind the cursor's lane shall have, and takes no more than fit side by side. */
export function fillQuestion(bench: Workbench): Question {
  const { moment, lane, chosen, things } = bench;
  const most = Math.min(RECORDS_PER_LANE, Math.floor(moment.lengthOf(lane) / widthIn(lane, chosen)));
  const values = { lane: laneName(lane), kind: translated(chosen.name), most };
  return {
    title: t('Fill the lane evenly'),
    note: t('Fill {lane} anew: {kind}, 1 to {most} times. 2x2 makes two groups of two.', values),
    initial: String(Math.min(most, things.length || USUAL_COUNT)),
    check(answer) {
      const pattern = patternIn(answer);
      const count = pattern ? pattern.groups * pattern.perGroup : 0;
      if (count >= 1 && count <= most) return undefined;
      return t('Type a number from 1 to {most}, or groups such as 2x2 with at most {most} things in all.', { most });
    },
    accept: (answer) => bench.replaceThings(evenRow(bench, patternIn(answer)!)),
  };
}
