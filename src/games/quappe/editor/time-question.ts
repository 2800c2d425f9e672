import { t } from '../../../text/language';
import type { Limits, Question } from '../../editing';
import { TICKS_PER_SECOND } from '../rules/rules';

/** A bare number is ticks. Seconds go to the nearest tick. */
function ticksIn(answer: string): number | undefined {
  if (/^\d+$/.test(answer)) return Number(answer);
  const seconds = /^(\d+|\d*[.,]\d+)\s*s$/i.exec(answer)?.[1];
  return seconds ? Math.round(Number(seconds.replace(',', '.')) * TICKS_PER_SECOND) : undefined;
}

export function timeQuestion(title: string, value: number, limits: Limits, accept: (ticks: number) => void): Question {
  const { lowest, highest } = limits;
  return {
    title,
    note: t('Type seconds such as 3s or 1.5 s, or ticks: 60 make a second.'),
    initial: String(value),
    check(answer) {
      const ticks = ticksIn(answer.trim());
      if (ticks !== undefined && ticks >= lowest && ticks <= highest) return undefined;
      const seconds = Math.floor(highest / TICKS_PER_SECOND);
      return t('Type whole ticks from {lowest} to {highest}, or seconds up to {seconds} s, with the s.', {
        lowest,
        highest,
        seconds,
      });
    },
    accept: (answer) => accept(ticksIn(answer.trim())!),
  };
}
