import { roundedMark, type MarkedList } from '../medals';

/** Each goal is a tenth better than the one before. */
const STEP = 1.1;

/** The goals go on where the medals end. There is none for a result that falls short of gold. */
export function nextGoal({ marks: [, , gold], timed }: MarkedList, score: number): number | undefined {
  const meets = (mark: number): boolean => (timed ? score > 0 && score <= mark : score >= mark);
  if (!meets(gold)) return undefined;
  let exact = gold;
  while (meets(roundedMark(exact))) exact = timed ? exact / STEP : exact * STEP;
  return roundedMark(exact);
}
