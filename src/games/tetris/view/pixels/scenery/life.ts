// What moves in the scenes. Time is in ticks.

import type { Point, Size } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { WHITE, rgb, shaded, type Colour } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Life } from '../diorama';
import { drawBurst } from '../fireworks';
import { glowOf } from '../light';
import { FAR, FRONT, LAMPLIGHT, NEAR, SKY, type Easel } from './easel';
import { PLASTER, STONE, TIMBER } from './materials';

const TURN = 2 * Math.PI;

/** How many of a thing a scene has, where one of 80 by 24 has `count`. */
function countFor({ width, height }: Size, unit: number, count: number): number {
  return Math.round((count * width * height) / (320 * 184 * unit * unit));
}

export function twinkling(easel: Easel): Life {
  const { width, height, unit, water } = easel;
  return (diorama, time, isCalm) => {
    for (let star = 0; star < countFor(easel, unit, 22); star++) {
      const [x, y] = [chance(star, 11) * width, chance(star, 12) * 0.5 * height];
      const phase = isCalm ? chance(star, 13) : wrap(time / 200 + chance(star, 13), 1);
      if (phase < 0.3) diorama.rect(x - 1, y, 3, 1, water[7], SKY);
      if (phase < 0.3) diorama.rect(x, y - 1, 1, 3, water[7], SKY);
      diorama.plot(x, y, phase < 0.6 ? WHITE : water[8], SKY);
    }
  };
}

/** Glints that come and go on the water below `level`. */
export function glinting(easel: Easel, level: number, depth: number): Life {
  const { width, height, unit, water } = easel;
  const shore = easel.rowAt(level - 2);
  return (diorama, time) => {
    for (let glint = 0; glint < (level * width) / unit / 260; glint++) {
      const age = time / 150 + chance(glint, 21);
      const nearness = chance(glint, 22 + Math.floor(age));
      const length = unit * (2 + 6 * nearness) * Math.sin(Math.PI * wrap(age, 1));
      const x = chance(glint, 99 + Math.floor(age)) * width + 5 * unit * wrap(age, 1);
      diorama.rect(x - length / 2, shore + nearness * (height - shore), length, 1, water[6 + (glint % 3)], depth);
    }
  };
}

/** Starts at a share of the width, with its foot so many units up, and comes round again. `speed` is in units a second. */
export function drifting(easel: Easel, sprite: Bitmap, share: number, up: number, speed: number, depth: number): Life {
  const { width, unit } = easel;
  return (diorama, time) => {
    const x = wrap(share * width + sprite.width / 2 + (speed * unit * time) / 60, width + sprite.width) - sprite.width;
    diorama.draw(sprite, x, easel.rowAt(up) - sprite.height + 0.7 * unit * Math.sin(time / 45 + up), depth);
  };
}

export function birds(easel: Easel, up: number, colour: Colour): Life {
  const { width, unit } = easel;
  return (diorama, time) => {
    for (let bird = 0; bird < 12; bird++) {
      const x = wrap((bird >> 2) * 0.37 * width + unit * (40 * chance(bird, 31) + time / 7), width);
      const y = easel.rowAt(up + 26 * chance(bird, 32) + 3 * Math.sin(time / 70 + bird));
      const flap = Math.sin(time / 7 + 2 * bird);
      for (let out = -3 * unit; out <= 3 * unit; out++)
        diorama.plot(x + out, y - Math.min(Math.abs(out), unit + flap * (Math.abs(out) - unit)), colour, NEAR);
    }
  };
}

export function rain(easel: Easel): Life {
  const { width, height, unit, water } = easel;
  return (diorama, time) => {
    for (let drop = 0; drop < countFor(easel, unit, 110); drop++) {
      const y = wrap(chance(drop, 41) * height + time * unit * (2 + (drop % 3) / 2), height);
      const x = wrap(chance(drop, 42) * width - y / 2, width);
      for (let step = 0; step < 5 * unit; step++) diorama.plot(x - step / 2, y + step, water[5 + (drop % 3)], FRONT);
    }
  };
}

export function snowfall(easel: Easel): Life {
  const { width, height, unit } = easel;
  const white = easel.ramp(PLASTER)[5];
  return (diorama, time) => {
    for (let flake = 0; flake < countFor(easel, unit, 130); flake++) {
      const size = flake % 6 ? 1 : 2;
      const y = wrap(chance(flake, 51) * height + time * unit * (0.08 * size + 0.1 * chance(flake, 53)), height);
      const x = chance(flake, 52) * width + 4 * unit * Math.sin(time / 60 + flake);
      diorama.rect(x, y, size, size, white, FRONT);
    }
  };
}

/** A bolt every few seconds, on the left and the right in turn. */
export function lightning({ width, height, unit, water }: Easel): Life {
  return (diorama, time, isCalm) => {
    const strike = Math.floor(time / 240);
    if (isCalm || time % 240 > 22) return;
    const fork = (x: number, top: number, bottom: number, salt: number): void => {
      for (let y = top; y < bottom; y++) {
        x += 3 * (chance(Math.floor(y / 5 / unit), salt) - 0.5);
        diorama.rect(x - 1, y, top ? 2 : 4, 1, water[7], SKY);
        diorama.rect(x, y, top ? 1 : 2, 1, time % 240 < 14 ? WHITE : water[8], SKY);
        if (!top && y % Math.round(40 * unit) === 25) fork(x, y, y + 34 * unit, salt + y);
      }
    };
    fork(width * ((strike % 2 ? 0.04 : 0.78) + 0.18 * chance(strike, 61)), 0, 0.85 * height, strike);
  };
}

export function smoke(easel: Easel, { x, y }: Point): Life {
  const { unit } = easel;
  const grey = easel.ramp(PLASTER);
  return (diorama, time) => {
    for (let puff = 0; puff < 7; puff++) {
      const age = wrap(time / 300 + puff / 7, 1);
      const size = unit * (1.5 + 3 * Math.sin(Math.PI * age));
      const sway = unit * (9 * age * age + Math.sin(9 * age + x));
      diorama.disc(x + sway, y - 22 * unit * age, size / 2, grey[age < 0.5 ? 3 : 2], NEAR);
    }
  };
}

export function sails(easel: Easel, hub: Point): Life {
  const { unit } = easel;
  const [spar, cloth] = [easel.ramp(TIMBER)[1], easel.ramp(PLASTER)];
  return (diorama, time) => {
    for (let sail = 0; sail < 4; sail++) {
      const angle = TURN * (time / 900 + sail / 4);
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      for (let out = 0; out < 24 * unit; out += 0.7) {
        for (let across = out > 6 * unit ? 5 * unit : 0; across >= 0; across -= 0.7) {
          const colour = across < 0.7 ? spar : cloth[wrap(out / unit, 4.5) < 1 ? 2 : 4];
          diorama.plot(hub.x + out * cos - across * sin, hub.y + out * sin + across * cos, colour, NEAR);
        }
      }
    }
  };
}

/** A fairground's wheel, behind the houses. */
export function wheel(easel: Easel, hub: Point, radius: number, cabins: number[]): Life {
  const { unit } = easel;
  const iron = easel.ramp(STONE);
  const paints = cabins.map((hex) => easel.ramp(hex));
  return (diorama, time) => {
    const bulbs = 6 * Math.round(radius);
    for (let bulb = 0; bulb < bulbs; bulb++) {
      const angle = TURN * (time / 2400 + bulb / bulbs);
      const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      diorama.plot(hub.x + x, hub.y + y, bulb % 3 ? LAMPLIGHT[1] : LAMPLIGHT[3], FAR);
      diorama.plot(hub.x + 0.62 * x, hub.y + 0.62 * y, bulb % 6 ? LAMPLIGHT[0] : LAMPLIGHT[2], FAR);
    }
    for (let spoke = 0; spoke < 12; spoke++) {
      const angle = TURN * (time / 2400 + spoke / 12);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (let out = 0; out < radius; out++) diorama.plot(hub.x + out * cos, hub.y + out * sin, iron[4], FAR);
      const [x, y] = [hub.x + radius * cos - 2.5 * unit, hub.y + radius * sin + unit];
      diorama.rect(x, y, 5 * unit, 5 * unit, paints[spoke % paints.length][4], FAR);
      diorama.rect(x + unit, y + unit, 3 * unit, 2 * unit, LAMPLIGHT[2], FAR);
    }
    diorama.disc(hub.x, hub.y, 2.5 * unit, LAMPLIGHT[2], FAR);
  };
}

/** A lighthouse's beam sweeps round, and so grows and shrinks on each side in turn. */
export function beam({ unit, mood }: Easel, lantern: Point, hex: number, phase: number): Life {
  // From the faint fringe to the core.
  const glows = [0.78, 0.5].map((share) => glowOf(shaded(hex, rgb(mood.shade), share), hex, 0.8));
  return (diorama, time) => {
    // It lingers at full length.
    const swing = Math.cos(time / 110 + phase);
    const reach = 75 * unit * Math.sign(swing) * Math.sqrt(Math.abs(swing));
    for (let out = 4 * unit; out < Math.abs(reach); out++) {
      const x = Math.round(lantern.x + Math.sign(reach) * out);
      const half = unit + (7 * unit * out) / Math.abs(reach);
      const fading = 1 - out / Math.abs(reach);
      for (let y = Math.round(lantern.y - half); y < lantern.y + half; y++) {
        const strength = fading * (1.3 - ((y - lantern.y) / half) ** 2);
        if (strength > 0.15) diorama.tint(x, y, glows[Number(strength > 0.6)]);
      }
    }
  };
}

export function fireworks({ width, height, unit }: Easel): Life {
  return (diorama, time, isCalm) => {
    for (let rocket = 0; rocket < 6; rocket++) {
      // In a calm look they hang in the sky.
      const age = isCalm ? 0.45 : time / 170 + rocket * 0.37;
      const salt = 6 * Math.floor(age) + rocket;
      const x = width * ([0.02, 0.8, 0.14, 0.88, 0.3, 0.55][rocket] + 0.12 * chance(salt, 71));
      const y = height * (0.08 + 0.42 * chance(salt, 72));
      drawBurst(diorama, { x, y, radius: unit * (15 + 9 * chance(salt, 73)), salt }, wrap(age, 1), SKY);
    }
  };
}
