import { decimal, plural, t, translated } from '../../../text/language';
import { shortened, textWidth } from '../../../text/width';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import type { ColourMode } from '../../../video/look';
import { drawFigures, drawStatusLine, figureWidth } from '../../../video/status';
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
  /** A lane in which that kind runs the other way, though it may have only one. */
  opposing?: number;
  /** The thing at the cursor, and its left edge. */
  here?: string;
  finding?: Finding;
  findingCount: number;
  /** Whether F goes to this finding, and not on to another. */
  isFindingDue: boolean;
}

const GAP = 2;

function findingColumn({ here }: Status): number {
  return here ? 1 + figureWidth(t('Here|#the cursor'), here) + GAP : 1;
}

function findingText({ finding, findingCount }: Status): string {
  const count = findingCount > 1 ? `F: ${plural('{count} finding.', '{count} findings.', findingCount)} ` : '';
  return count + finding!.message;
}

/** In a frame of this width. */
export function isFindingCut(status: Status, width: number): boolean {
  return findingColumn(status) + textWidth(findingText(status)) >= width;
}

function drawFinding(frame: Frame, line: number, status: Status): void {
  const left = findingColumn(status);
  if (!status.finding) return void frame.text(left, line, t('The checker finds nothing wrong.'), { fg: LIGHT_GREEN });
  const offer = status.isFindingDue && isFindingCut(status, frame.width) ? ` ${t('F shows the rest')}` : '';
  const text = shortened(findingText(status), frame.width - left - textWidth(offer) - 1);
  const end = frame.text(left, line, text, { fg: status.finding.severity === 'error' ? LIGHT_RED : YELLOW });
  frame.text(end, line, offer, { fg: WHITE });
}

/** As many words as the line has room for. */
function drawOneWay(frame: Frame, left: number, line: number, { opposing, speed }: Status): void {
  if (opposing === undefined) return;
  const values = { arrow: speed < 0 ? '→' : '←', lane: laneName(opposing) };
  const wordings = [
    t('may only run {arrow}, as in {lane}', values),
    t('only {arrow} ({lane})', values),
    t('only {arrow}', values),
  ];
  const text = wordings.find((each) => left + textWidth(each) <= frame.width) ?? wordings.at(-1)!;
  frame.text(Math.min(left, frame.width - textWidth(text)), line, text, { fg: LIGHT_RED });
}

/** Two lines, which in a low window lie on the start row. */
export function drawStatus(frame: Frame, status: Status, colours: ColourMode): void {
  const { lane, x, speed, tick, kind, here } = status;
  const [upper, lower] = [frame.height - 3, frame.height - 2];
  for (const line of [upper, lower]) drawStatusLine(frame, line, colours);
  const end = drawFigures(frame, 1, upper, {
    [laneName(lane)]: `x ${x}`,
    [`+- ${t('Speed')}`]: `${speed < 0 ? '←' : '→'}${Math.abs(speed)}`,
    [`,. ${t('Time')}`]: `${decimal(tick / TICKS_PER_SECOND, 1)} s`,
    [`1-${kindsFor(lane).length} ${t('Place')}`]: translated(kindsFor(lane)[kind].name),
  });
  drawOneWay(frame, end - 1, upper, status);
  if (here) drawFigures(frame, 1, lower, { [t('Here|#the cursor')]: here });
  drawFinding(frame, lower, status);
}
