import { BLUE, CYAN, GREEN, LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN } from '../../../../../video/colour';
import { COMMON_INKS, ink, type Ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import type { Arena } from './arena';

// The ship's shots are streaks of cold light, and so unlike the foes' round pink bullets.

const { W: WHITE_HEAT } = COMMON_INKS;
const FIRE = { b: ink(0x2068d8, LIGHT_BLUE), B: ink(0x40b8ff, LIGHT_CYAN), T: ink(0xb8ecff, LIGHT_CYAN) };
const BOLT = new Art(FIRE, `bBTT`, `bbBBBTTT ..bbbBB.`, `..bbBBB. bBBBTTTT ..bbBBB.`);
const HOT_BOLT = BOLT.recoloured({ b: FIRE.B, B: FIRE.T, T: WHITE_HEAT });
const PELLET = new Art(FIRE, `bBT`, `..bB.. bBTTBb ..bB..`);
const MISSILE = { g: ink(0x208840, GREEN), G: ink(0x48e868, LIGHT_GREEN), T: ink(0xd0ffc8, LIGHT_GREEN) };
const SEEKER = new Art(MISSILE, `GGTT`, `GG...... .GGGGTTT GG......`);

/** From faint to blazing. */
const LIGHT = [ink(0x0c2c58, BLUE), ink(0x1060a8, BLUE), ink(0x20a8e0, CYAN), ink(0x80f0ff, LIGHT_CYAN), WHITE_HEAT];

/** Puffs where it was so many ticks ago. */
function drawTrail(arena: Arena, { x, y, velocity }: Shot, ages: number[], size: number, paint: Ink): void {
  for (const age of ages)
    arena.fill({ x: x - age * velocity.x, y: y - age * velocity.y, width: size, height: size }, paint);
}

function drawSeeker(arena: Arena, shot: Shot): void {
  drawTrail(arena, shot, [1.2, 2.2], 4, MISSILE.g);
  arena.draw(SEEKER, shot, { mirrored: shot.velocity.x < 0 });
}

/** A white head with a long tail. */
function drawComet(arena: Arena, shot: Shot): void {
  const [faint, bright] = shot.weapon === 'seeker' ? [MISSILE.g, MISSILE.G] : [FIRE.b, FIRE.B];
  drawTrail(arena, shot, [2.4, 3, 3.6, 4.2], 6, faint);
  drawTrail(arena, shot, [0.6, 1.2, 1.8], 11, bright);
  arena.fill(shot, WHITE_HEAT);
}

/** A sheaf of rays, of which each fades towards its tail. Every other one is fainter, so that it has no outline. */
function drawLance(arena: Arena, shot: Shot): void {
  const { canvas, grain, down, look } = arena;
  const { x, y, width, height } = arena.rectOf(shot);
  const row = grain.y * down;
  const rays = Math.round(height / row);
  for (let ray = 0; ray < rays; ray++) {
    const fromAxis = Math.abs(ray - (rays >> 1));
    const aside = (2 * fromAxis) / rays;
    const tip = x + width * (1 - 0.2 * aside ** 2);
    const length = (tip - x) * (1 - 0.3 * aside - 0.25 * (fromAxis % 2));
    const dimming = (fromAxis % 2) + (shot.isCharged ? 0 : Math.round(2 * aside));
    const shades = LIGHT.slice(0, LIGHT.length - dimming);
    shades.forEach((shade, index) => {
      const reach = length * (1 - index / (shades.length + 1));
      canvas.rect(tip - reach, y + ray * row, reach, row, shade[look.colours]);
    });
  }
}

export function drawShots(arena: Arena, { shots, chain }: Sortie): void {
  const bolt = isInOverdrive(chain) ? HOT_BOLT : BOLT;
  for (const shot of shots) {
    if (shot.weapon === 'lance') drawLance(arena, shot);
    else if (shot.isCharged) drawComet(arena, shot);
    else if (shot.weapon === 'seeker') drawSeeker(arena, shot);
    else arena.draw(shot.width > shot.height ? bolt : PELLET, shot);
  }
}
