import type { Point } from '../../../../../core/geometry';
import { COMMON_INKS } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import type { Art } from '../../../../../video/sprite';
import { isHardened } from '../../../rules/expedition/creatures/hits';
import type { Creature, Mine, Worm } from '../../../rules/expedition/state';
import { placeOf } from '../../poses';
import { ringsOf, whatShowsOf } from '../poses';
import { BAT, BEETLE, EYES, MOUND, SALAMANDER, SLEEPING_BAT, THIEF } from './art/creatures';
import { FIREBALL } from './art/props';
import { CROWN, HARDENED_QUEEN, QUEEN, STARS, WORM } from './art/worms';
import type { Easel } from './easel';

const POSES = { beetle: BEETLE, bat: BAT, salamander: SALAMANDER };
/** Ticks for which each kind keeps one picture. */
const STRIDE_TICKS = { beetle: 10, bat: 6, salamander: 16, thief: 6 };
const STAR_TICKS = 12;

function artOf({ kind, mood }: Creature, ticks: number): Art {
  const stride = Math.floor(ticks / STRIDE_TICKS[kind]) % 2;
  if (kind === 'thief') return mood === 'hunting' ? MOUND : THIEF[stride];
  if (kind === 'bat' && mood === 'idle') return SLEEPING_BAT;
  if (mood === 'warning') return POSES[kind].warning;
  return stride && mood !== 'stunned' ? POSES[kind].moving : POSES[kind].resting;
}

/** What it is about to do, or that it can do nothing. */
function drawMood(easel: Easel, at: Point, mood: Creature['mood'], ticks: number): void {
  const turn = easel.look.isCalm ? 0 : Math.floor(ticks / STAR_TICKS) % 2;
  if (mood === 'warning') easel.markAbove(at, '!!', COMMON_INKS.k, COMMON_INKS.Y);
  if (mood === 'stunned') easel.markAbove(at, turn ? '·*·*' : '*·*·', COMMON_INKS.Y);
}

function drawCreature(easel: Easel, mine: Mine, creature: Creature, ticks: number): void {
  const { kind, mood, facing } = creature;
  const place = placeOf(creature);
  const shown = whatShowsOf(mine, creature);
  if (shown === 'all') {
    easel.stamp(artOf(creature, ticks), place, { mirrored: facing < 0, upsideDown: mood === 'stunned' });
    drawMood(easel, place, mood, ticks);
    if (kind === 'bat' && mood === 'idle') easel.markAbove(place, 'zZ', COMMON_INKS.C);
  } else if (shown) easel.stamp(EYES, place);
}

/** Stars mean that the pick can hurt her, so she has none while she is only stunned. */
function drawAboveQueen(easel: Easel, at: Point, mood: Worm['mood'], ticks: number): void {
  const mirrored = isLit(easel.look, ticks, STAR_TICKS);
  if (mood === 'dazed') easel.stampWide(STARS, { x: at.x - 0.5, y: at.y }, { mirrored });
  else easel.stamp(CROWN, at);
  if (mood === 'warning') drawMood(easel, at, mood, ticks);
}

/** A worm is too large to be missed, even in the dark. */
function drawWorm(easel: Easel, worm: Worm, ticks: number): void {
  const { mood, health } = worm;
  const queenArt = isHardened(worm) ? HARDENED_QUEEN : QUEEN;
  const art = health ? queenArt : WORM;
  const head = placeOf(worm);
  const rings = ringsOf(worm).map(placeOf);
  rings.forEach((ring, index) => {
    const from = easel.middleOf(ring);
    const to = easel.middleOf(rings[index - 1] ?? head);
    easel.canvas.disc(
      (from.x + to.x) / 2,
      (from.y + to.y) / 2,
      easel.tile / 2 - Number(!health),
      easel.colourOf(art.skin),
    );
  });
  for (const ring of rings.toReversed()) easel.stamp(art.ring, ring);
  easel.stamp(art[mood], head, { bulge: health ? 1 : 0 });
  if (health) drawAboveQueen(easel, { x: head.x, y: head.y - 1 }, mood, ticks);
  else if (mood === 'warning' || mood === 'stunned') drawMood(easel, head, mood, ticks);
}

export function drawCreatures(easel: Easel, mine: Mine, ticks: number): void {
  for (const creature of mine.creatures) drawCreature(easel, mine, creature, ticks);
  for (const worm of mine.worms) drawWorm(easel, worm, ticks);
  for (const shot of mine.shots) easel.stamp(FIREBALL, placeOf(shot), { mirrored: shot.way < 0 });
}
