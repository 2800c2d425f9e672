import { clamp } from '../../core/numbers';
import { whyNoMedals } from '../../games/medals';
import { formatMark } from '../../storage/score-lists';
import { t } from '../../text/language';
import { GREY, LIGHT_CYAN, WHITE } from '../../video/colour';
import { GAP, chip, markSpans, medalName, spansWidth, type Span } from '../../video/medals';
import type { MedalCase } from '../scores/medal-case';
import type { Session } from '../session/session';

/** A letter for each level's medal. A long campaign shows the part around the chosen level. */
function levelStrip(medals: MedalCase, list: string, { startLevels, level }: Session, room: number): Span[] {
  const first = clamp(level - 1 - (room >> 1), 0, Math.max(0, startLevels.length - room));
  const shown = startLevels.slice(first, first + room);
  return shown.flatMap((number): Span[] => {
    const medal = medals.medalIn(list, number);
    const letter: Span = medal ? chip(medal, medalName(medal)[0]) : ['○', { fg: GREY }];
    return shown.length <= room / 2 ? [GAP, letter] : [letter];
  });
}

/** Two lines for a start screen: the marks of what is chosen, and the medals that it has brought. */
export function medalLines(session: Session, room: number): Span[][] {
  const { module, medals, packList } = session;
  if (packList?.playable === false) return [];
  const setup = session.setup();
  const [marked] = module.marking.lists(setup);
  if (!marked) return [];
  const { list, marks, timed } = marked;
  const texts = marks.map((mark) => formatMark(mark, timed));
  const notice = whyNoMedals(module.marking.medalSeed, setup);
  const first: Span[] = notice ? [[notice, { fg: WHITE }]] : markSpans(texts, room);
  const medal = medals.medalIn(list);
  const own: Span[] = medal
    ? [[`${t('Won:')} `, { fg: LIGHT_CYAN }], chip(medal)]
    : [[t('No medal yet'), { fg: LIGHT_CYAN }]];
  if (!module.marking.passedLevel) return [first, own];
  const whole: Span[] = medal && room > 44 ? [...own, ['  ', { fg: WHITE }]] : [];
  const label = `${t('Levels')} `;
  const strip = levelStrip(medals, list, session, room - label.length - spansWidth(whole));
  return [first, [...whole, [label, { fg: LIGHT_CYAN }], ...strip]];
}
