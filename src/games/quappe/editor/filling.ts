import { range } from '../../../core/numbers';
import { t, translated } from '../../../text/language';
import { numberQuestion, type Question } from '../../editing';
import { laneName, newThing, widthIn } from '../format/kinds';
import { RECORDS_PER_LANE } from '../format/number-layout';
import type { Thing } from '../format/sheet';
import type { Workbench } from './workbench';

const USUAL_COUNT = 3;

function evenRow({ moment, lane, x, speed, chosen }: Workbench, count: number): Thing[] {
  return range(0, count - 1).map((index) => {
    const edge = x + Math.floor((index * moment.lengthOf(lane)) / count);
    return newThing(lane, chosen, moment.startFor(lane, edge, speed), speed);
  });
}

/** Asks how many things of the chosen kind the cursor's lane shall have, and takes no more than fit side by side. */
export function fillQuestion(bench: Workbench): Question {
  const { moment, lane, chosen, things } = bench;
  const most = Math.min(RECORDS_PER_LANE, Math.floor(moment.lengthOf(lane) / widthIn(lane, chosen)));
  const values = { lane: laneName(lane), kind: translated(chosen.name), most };
  const title = t('Fill {lane} anew: {kind}, 1 to {most} times', values);
  const offered = Math.min(most, things.length || USUAL_COUNT);
  return numberQuestion(title, offered, { lowest: 1, highest: most }, (count) =>
    bench.replaceThings(evenRow(bench, count)),
  );
}
