import type { Point } from '../../../../../core/geometry';
import type { Values } from '../../../../../text/language';
import { BLACK, LIGHT_CYAN, LIGHT_RED, YELLOW, type Colour } from '../../../../../video/colour';
import { QUEEN_HEALTH } from '../../../rules/expedition/creatures/hits';
import { COINS_WORTH, WORTH, isLoot } from '../../../rules/expedition/mine/finds';
import { isAtHut } from '../../../rules/expedition/mine/miner';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import type { ExpeditionState, Find, Mine, Situation } from '../../../rules/expedition/state';
import { gap, isAt } from '../../../rules/expedition/tiles';
import type { ViewContext } from '../../../../view';
import { alarmStyle } from '../../labels';
import { findName } from '../names';
import { drawAdvice, newsOf, pressingAdvice, situationAtHand, taskOf, type Advice } from './advice';
import { AirWatch } from './air';
import { goalOf, type Goal } from './goal';
import { creatureLore, shrineLore, situationLore } from './lore';
import { MineMap } from './map';
import { drawMarker } from './markers';
import type { Overlay } from './overlay';
import { caveAdvice, drawPuzzleRule, puzzleAdvice } from './puzzle';
import { LOOT_SIGNS, TAG } from './signs';
import { drawStatus } from './status';
import { Teacher } from './teacher';
import { warningOf } from './warnings';
import { Wounds } from './wounds';

/** In tiles: from how near the door of a shrine is explained. */
const DOOR_REACH = 3;
/** A number rises by a line in this time. */
const RISE_TICKS = 15;
/** The nudge of a situation goes before any lesson for this long. */
const NUDGE_TICKS = 240;
/** From this height on, a line can always be spared for advice. */
const ROOMY_HEIGHT = 30;

/** From above a tile upwards. The first line stays free for the miner's helmet. */
function linesAbove(overlay: Overlay, tile: Point, rise: number): Point[] {
  const { x } = overlay.cellOf(tile);
  const { y } = overlay.rectOf(tile);
  return [2, 3, 4, 5].map((lines) => ({ x, y: y - lines - rise }));
}

function gainOf(find: Find['kind']): { text: string; fg: Colour } {
  if (isLoot(find)) return { text: `${LOOT_SIGNS[find].glyph} +${WORTH[find]}`, fg: LOOT_SIGNS[find].fg };
  if (find === 'coins') return { text: `+${COINS_WORTH}`, fg: YELLOW };
  if (find === 'herb') return { text: '+♥', fg: LIGHT_RED };
  return { text: `+${findName(find)}`, fg: find === 'air' ? LIGHT_CYAN : YELLOW };
}

function drawGains(overlay: Overlay, { effects }: Mine): void {
  for (const effect of effects) {
    if (effect.kind !== 'taken') continue;
    // Pixels have figures of their own.
    if (overlay.frame.look.kind === 'pixels' && (isLoot(effect.find!) || effect.find === 'coins')) continue;
    const { text, fg } = gainOf(effect.find!);
    overlay.write(text, { fg, bg: BLACK }, linesAbove(overlay, effect, Math.floor(effect.age / RISE_TICKS)));
  }
}

function drawQueenHealth(overlay: Overlay, { worms }: Mine): void {
  const { area } = overlay;
  const health = worms.find((worm) => worm.health)?.health;
  // Pixels have a bar of their own.
  if (!health || overlay.frame.look.kind === 'pixels') return;
  const bar = '████ '.repeat(health) + '···· '.repeat(QUEEN_HEALTH - health);
  const places = [0, 1, area.height - 2].map((line) => ({ x: area.x + (area.width >> 1), y: area.y + line }));
  overlay.write(` ${creatureLore('queen').name} ${bar}`, { fg: LIGHT_RED, bg: BLACK }, places);
}

/** All the words and figures around and over the picture of a mine. */
export class Hud {
  private readonly air = new AirWatch();
  private readonly wounds = new Wounds();
  private readonly map = new MineMap();
  private readonly teacher = new Teacher();
  /** When he first came to each situation, by its kind and place. */
  private readonly arrivals = new Map<string, number>();

  draw(overlay: Overlay, state: ExpeditionState, mine: Mine, { keysFor, ticks }: ViewContext): void {
    const { frame } = overlay;
    const air = this.air.outlookOf(mine);
    drawStatus(frame, state, mine, air);
    if (state.phase !== 'digging') return;
    const keys = { use: keysFor('use')[0], flint: keysFor('flint')[0] };
    const isRoomy = frame.height >= ROOMY_HEIGHT;
    const goal = goalOf(state, air);
    const puzzle = puzzleAt(mine, mine.miner);
    const warning = warningOf(mine, keys);
    this.map.draw(overlay, mine);
    if (warning) overlay.write(` ${warning.cry} `, alarmStyle(frame), linesAbove(overlay, mine.miner, 0));
    const advice =
      this.wounds.adviceOn(mine) ??
      (warning && { hint: warning.text, tone: 'alarm' as const }) ??
      (puzzle && puzzleAdvice(mine, puzzle, keys)) ??
      newsOf(mine, keys) ??
      pressingAdvice(state, mine, air, keys) ??
      caveAdvice(mine) ??
      this.teach(overlay, mine, goal, keys, ticks) ??
      taskOf(state, mine, goal, isRoomy);
    if (advice) drawAdvice(overlay, mine, advice);
    if (puzzle && (isRoomy || !mine.miner.keys)) drawPuzzleRule(overlay, puzzle, keys);
    drawQueenHealth(overlay, mine);
    if (goal) drawMarker(overlay, mine, goal);
    drawGains(overlay, mine);
  }

  /** Tags one thing in the picture, and returns what there is to say about it. */
  private teach(overlay: Overlay, mine: Mine, goal: Goal | undefined, keys: Values, ticks: number): Advice | undefined {
    // At the hut and against the queen, the task matters more than any lesson.
    if (isAtHut(mine) || mine.queen === 'awake') return undefined;
    if (goal?.kind === 'shrine' && gap(goal.at, mine.miner) <= DOOR_REACH)
      return shrineLore(mine.shrines.some(({ door, isWild }) => isWild && isAt(door, goal.at)));
    const room = situationAtHand(mine);
    const nudge = room && situationLore(room.kind);
    if (room && this.isNew(room, ticks)) return nudge;
    const lesson = this.teacher.lessonAt(ticks, mine, keys, (tile) => overlay.shows(tile));
    if (lesson?.isThere() && overlay.shows(lesson.at)) overlay.tag(lesson.at, lesson.name, TAG);
    return lesson ?? nudge;
  }

  private isNew({ kind, x, y }: Situation, ticks: number): boolean {
    const key = `${kind} ${x} ${y}`;
    if (!this.arrivals.has(key)) this.arrivals.set(key, ticks);
    return ticks < this.arrivals.get(key)! + NUDGE_TICKS;
  }
}
