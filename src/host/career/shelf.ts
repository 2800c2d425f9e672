import type { Rect } from '../../core/geometry';
import { listTitle, t } from '../../text/language';
import { shortened, textWidth } from '../../text/width';
import { BLACK, BLUE, BROWN, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { darkInk } from '../../video/ink';
import { GAP, MEDAL_SIZE, chip, drawMedal, drawSpans, medalName, type Span } from '../../video/medals';
import { paintGradient } from '../../video/paint';
import { shownScore } from '../scores/shown-score';
import { METALS, proudestBest, tallyOf, type Standing } from './standing';
import { timeInWords } from './words';

const VELVET = { top: darkInk(0x08040c, BLACK), bottom: darkInk(0x481424, BLACK) };
const LABEL_LINES = 5;

/** A list's name gives up its last parts, rather than be cut in a word. */
function shortTitle(list: string, room: number): string {
  const parts = listTitle(list).split(', ');
  while (parts.length > 1 && textWidth(parts.join(', ')) > room) parts.pop();
  return shortened(parts.join(', '), room);
}

function tallyLine(standing: Standing, room: number): string {
  const { won, total, extra } = tallyOf(standing);
  if (!total) return '';
  const [named, brief] = won
    ? [t('{won} of {total} medals', { won, total }), t('{won} of {total}', { won, total })]
    : [t('{total} medals', { total }), t('{total} to win', { total })];
  const ours = textWidth(named) <= room ? named : brief;
  const withExtra = `${ours} +${extra}`;
  return extra && textWidth(withExtra) <= room ? withExtra : ours;
}

function metalCounts({ medals }: Standing, room: number): Span[] {
  const padding = room >= 18 ? ' ' : '';
  const chips = METALS.filter((medal) => medals.count(medal)).map((medal) =>
    chip(medal, `${padding}${medals.count(medal)}${padding}${medalName(medal)[0]}${padding}`),
  );
  return chips.flatMap((each) => [GAP, each]).slice(1);
}

function labelOf(standing: Standing, room: number): Span[][] {
  const best = proudestBest(standing);
  const line = (text: string, fg: number): Span[] => [[text, { fg }]];
  const tally = line(tallyLine(standing, room), WHITE);
  const counts = metalCounts(standing, room);
  if (!best && !standing.seconds && !counts.length) return [[], tally, [], line(t('Try it!'), LIGHT_CYAN)];
  return [
    tally,
    counts,
    line(best ? shortTitle(best.list, room) : '', LIGHT_CYAN),
    line(best ? shownScore(best.score, best.timed) : '', YELLOW),
    line(standing.seconds ? timeInWords(standing.seconds) : '', GREY),
  ];
}

function drawBackWall(frame: Frame, wall: Rect): void {
  frame.fill(wall, ' ', { fg: GREY, bg: BLACK });
  if (frame.look.kind === 'text') return;
  const canvas = frame.canvasFor(wall);
  paintGradient(canvas, VELVET.top, VELVET.bottom, frame.look.colours);
  frame.addLayer(canvas, wall.x, wall.y);
}

/** The room above a niche's medal. */
export function posterIn(niche: Rect): Rect {
  return { ...niche, height: niche.height - LABEL_LINES - 1 - MEDAL_SIZE.height };
}

/** One game's part of the shelf: its highest medal, its name, and a label. */
export function drawNiche(frame: Frame, area: Rect, standing: Standing, isChosen: boolean): void {
  const { game, medals } = standing;
  const middle = area.x + area.width / 2;
  const board = area.y + area.height - LABEL_LINES - 1;
  const wall = { ...area, height: board - area.y };
  const highest = METALS.find((medal) => medals.count(medal)) ?? 0;
  drawBackWall(frame, wall);
  drawMedal(frame, { x: Math.floor(middle - MEDAL_SIZE.width / 2), y: board - MEDAL_SIZE.height }, highest);
  const plate = isChosen ? { fg: BLACK, bg: WHITE } : { fg: WHITE, bg: BROWN };
  frame.fill({ ...area, y: board, height: 1 }, ' ', plate);
  frame.centred(board, game.title, plate, middle);
  frame.fill({ ...area, y: board + 1, height: LABEL_LINES }, ' ', { fg: WHITE, bg: BLUE });
  labelOf(standing, area.width).forEach((spans, line) => drawSpans(frame, board + 1 + line, spans, middle));
  // Without colours, a plate alone would not show which game is chosen.
  if (isChosen) for (const x of [area.x, area.x + area.width - 1]) frame.text(x, board - 1, '▼', { fg: YELLOW });
}

/** Draws the shelf's wooden frame, and returns its niches. */
export function drawCabinet(frame: Frame, room: Rect, count: number): Rect[] {
  const pitch = Math.floor((room.width + 1) / count);
  const left = room.x + ((room.width + 1 - count * pitch) >> 1);
  frame.fill({ ...room, x: left - 1, width: count * pitch + 1 }, '│', { fg: BLACK, bg: BROWN });
  return Array.from({ length: count }, (_, index) => ({ ...room, x: left + index * pitch, width: pitch - 1 }));
}
