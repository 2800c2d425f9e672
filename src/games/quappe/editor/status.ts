import { decimal, plural, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import { LIGHT_GREEN, LIGHT_RED, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import type { ColourMode } from '../../../video/look';
import { drawFigures, drawStatusLine } from '../../../video/status';
import { kindsFor, laneName } from '../format/kinds';
import { TICKS_PER_SECOND } from '../rules/rules';
import type { Finding } from './checks';

export interface Status {
  lane: number;
  x: number;
  tick: number;
  speed: number;
  /** What Space would place. */
  kind: number;
  /** The name of the thing at the cursor. A picture does not tell whether a turtle will dive. */
  here?: string;
  finding?: Finding;
  findingCount: number;
}

/** Two lines, which in a low window lie on the start row. */
export function drawStatus(frame: Frame, status: Status, colours: ColourMode): void {
  const { lane, x, speed, tick, kind, here, finding, findingCount } = status;
  const [upper, lower] = [frame.height - 3, frame.height - 2];
  for (const line of [upper, lower]) drawStatusLine(frame, line, colours);
  drawFigures(frame, 1, upper, {
    [laneName(lane)]: `x ${x}`,
    [`+- ${t('Speed')}`]: `${speed < 0 ? '←' : '→'}${Math.abs(speed)}`,
    [`,. ${t('Time')}`]: `${decimal(tick / TICKS_PER_SECOND, 1)} s`,
    [`1-${kindsFor(lane).length} ${t('Place')}`]: translated(kindsFor(lane)[kind].name),
  });
  const left = here ? drawFigures(frame, 1, lower, { [t('Here|#the cursor')]: translated(here) }) : 1;
  if (!finding) return void frame.text(left, lower, t('The checker finds nothing wrong.'), { fg: LIGHT_GREEN });
  const count = findingCount > 1 ? `F: ${plural('{count} finding.', '{count} findings.', findingCount)} ` : '';
  const fg = finding.severity === 'error' ? LIGHT_RED : YELLOW;
  frame.text(left, lower, shortened(count + finding.message, frame.width - left - 1), { fg });
}
