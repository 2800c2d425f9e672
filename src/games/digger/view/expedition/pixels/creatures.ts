import type { Point } from '../../../../../core/geometry';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Pose } from '../../../../../video/pixels/drawing';
import { isHardened } from '../../../rules/expedition/creatures/hits';
import type { Creature, Mine, Worm } from '../../../rules/expedition/state';
import { BEETLE, REARING_TURN } from '../../pixels/art/beetle';
import { frameAt, wave } from '../../pixels/art/sprites';
import { EYES } from '../../pixels/art/things';
import type { Easel } from '../../pixels/easel';
import { drawGlint } from '../../pixels/effects';
import { GOLD } from '../../pixels/inks';
import { drawAlarm, drawSnores } from '../../pixels/props';
import { ringsOf, whatShowsOf } from '../poses';
import { BAT, FIREBALL, KOBOLD, MOUND, SALAMANDER } from './art/creatures';
import { RELICS } from './art/relics';
import { HARDENED_QUEEN, QUEEN, WORM } from './art/worms';

/** Ticks in which each goes through its pictures. */
const ROUNDS = { beetle: 20, bat: 18, salamander: 44, thief: 16, worm: 24, shot: 9, stars: 40 };
const QUEEN_SCALE = { head: 1.35, ring: 1.12, crown: 0.5 };

function spriteOf(easel: Easel, { kind, mood, facing }: Creature): Bitmap {
  const { scale, time } = easel;
  const share = mood === 'stunned' && kind !== 'beetle' ? 0 : time / ROUNDS[kind];
  const pose = { mirrored: facing < 0, upsideDown: mood === 'stunned' };
  const beat = Number(easel.isLit(4));
  const isWarning = mood === 'warning';
  if (kind === 'thief') return frameAt(mood === 'hunting' ? MOUND : KOBOLD, share).scaled(scale, pose);
  if (kind === 'salamander')
    return (isWarning ? SALAMANDER.spitting : frameAt(SALAMANDER.lurking, share)).scaled(scale, pose);
  if (kind === 'bat' && mood === 'idle') return BAT.asleep.scaled(scale);
  if (kind === 'bat') return (isWarning ? BAT.hovering[beat] : frameAt(BAT.flying, share)).scaled(scale, pose);
  if (isWarning) return BEETLE.rearing[beat].scaled(scale, { ...pose, turn: 0.75 * facing * REARING_TURN });
  return frameAt(BEETLE.crawling, mood === 'idle' ? share / 4 : share).scaled(scale, pose);
}

/** They go round above one who can do nothing. */
function drawStars(easel: Easel, at: Point, radius: number): void {
  for (const lead of [0, 1 / 3, 2 / 3]) {
    const turn = lead + (easel.look.isCalm ? 0.1 : easel.time / ROUNDS.stars);
    drawGlint(
      easel,
      easel.pixelOf(at, 0.5 + radius * wave(turn), -0.15 + 0.3 * radius * wave(turn + 0.25)),
      2,
      GOLD[3],
    );
  }
}

function drawCreature(easel: Easel, mine: Mine, creature: Creature): void {
  const { kind, mood } = creature;
  const place = easel.placeOf(creature);
  const shown = whatShowsOf(mine, creature);
  if (shown === 'eyes') easel.stamp(EYES.scaled(easel.scale), place);
  if (shown !== 'all') return;
  if (kind === 'bat' || (kind === 'beetle' && mood === 'warning')) easel.stamp(spriteOf(easel, creature), place);
  else easel.stand(spriteOf(easel, creature), place);
  if (mood === 'warning') drawAlarm(easel, place);
  if (mood === 'stunned') drawStars(easel, place, 0.45);
  if (kind === 'bat' && mood === 'idle') drawSnores(easel, { x: place.x, y: place.y + 0.7 });
}

/** Its head looks where it charges, or else away from its neck. */
function headingOf(worm: Worm): Pose {
  const [neck = worm.came] = worm.body;
  const { x, y } = worm.charge?.way ?? { x: worm.x - neck.x, y: worm.y - neck.y };
  return x ? { mirrored: x < 0 } : { turn: Math.sign(y) / 4 };
}

/** A worm is too large to be missed, even in the dark. Stars mean that the pick can hurt the queen. */
function drawWorm(easel: Easel, worm: Worm): void {
  const { scale, time } = easel;
  const { mood, health } = worm;
  const queenArt = isHardened(worm) ? HARDENED_QUEEN : QUEEN;
  const art = health ? queenArt : WORM;
  const head = easel.placeOf(worm);
  const places = [head, ...ringsOf(worm).map((ring) => easel.placeOf(ring))];
  for (let half = 2 * places.length - 2; half > 0; half--) {
    const [from, to] = [places[half >> 1], places[(half + 1) >> 1]];
    const taper = Math.min(1, 0.55 + 0.12 * (2 * places.length - 2 - half));
    const size =
      scale * (health ? QUEEN_SCALE.ring : 0.95) * (taper + 0.07 * Math.round(easel.sway(ROUNDS.worm, -half)));
    easel.stamp(art.ring.scaled(size), { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  }
  const awake = mood === 'hunting' ? frameAt(art.chewing, time / ROUNDS.worm) : art.gaping;
  const face = mood === 'stunned' || mood === 'dazed' ? art.stunned : awake;
  const heading = headingOf(worm);
  const { turn = 0 } = heading;
  const brow = { x: head.x + 0.95 * wave(turn), y: head.y - 0.95 * wave(turn + 0.25) };
  easel.stamp(face.scaled(scale * (health ? QUEEN_SCALE.head : 1), heading), head);
  const above = { x: head.x, y: head.y - (health && !turn ? 1.1 : 0.3) };
  if (mood === 'dazed') drawStars(easel, { x: head.x, y: head.y - 0.3 }, 0.75);
  else if (health) easel.stamp(RELICS.at(-1)!.scaled(scale * QUEEN_SCALE.crown, { turn }), brow);
  else if (mood === 'stunned') drawStars(easel, head, 0.5);
  if (mood === 'warning') drawAlarm(easel, above);
}

export function drawCreatures(easel: Easel, mine: Mine): void {
  for (const creature of mine.creatures) if (easel.shows(creature)) drawCreature(easel, mine, creature);
  for (const worm of mine.worms) drawWorm(easel, worm);
  for (const shot of mine.shots)
    easel.stamp(
      frameAt(FIREBALL, easel.time / ROUNDS.shot).scaled(easel.scale, { mirrored: shot.way < 0 }),
      easel.placeOf(shot),
    );
}
