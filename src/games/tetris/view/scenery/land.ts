import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { BLACK, BLUE, BROWN, GREEN, GREY, MAGENTA, mixed } from '../../../../video/colour';
import { darkInk } from '../../../../video/ink';
import { noise } from '../../../../video/paint';
import type { Stage } from '../journey';
import { LIGHTHOUSE, SHIP, SKYLINE } from './art';
import type { Easel } from './sky';

const SNOW = darkInk(0xa0b0c8, GREY);
const LANTERNS = [darkInk(0xd0a040, BROWN), darkInk(0xb86098, MAGENTA), darkInk(0x58a878, GREEN)];

/** `height` is that of the highest that there could be. */
function paintHills({ canvas, colours, palette, scale }: Easel, foot: number, height: number): void {
  for (let x = 0; x < canvas.width; x += 0.5) {
    const top = Math.round(foot - height * (0.35 + 0.65 * noise(x / (9 * scale), 0, 3)));
    canvas.rect(x, top, 0.5, foot - top, palette.distance[colours]);
  }
}

function paintSnow({ canvas, colours, scale }: Easel): void {
  for (const flake of range(1, (canvas.width * canvas.height) / 70))
    canvas.rect(scramble(flake, 1) % canvas.width, scramble(flake, 2) % canvas.height, 0.5, 1, SNOW[colours]);
  for (let x = 0; x < canvas.width; x++) {
    const depth = Math.round(scale * (1 + 2 * noise(x / (5 * scale), 0, 4)));
    canvas.rect(x, canvas.height - depth, 1, depth, SNOW[colours]);
  }
}

/** How far a rope hangs down, from 0 at its ends to 1 in its middle. */
function sag(share: number): number {
  return 4 * share * (1 - share);
}

function paintLantern({ canvas, colours, scale }: Easel, x: number, y: number, index: number): void {
  canvas.rect(x, Math.round(y), scale, scale, LANTERNS[index % LANTERNS.length][colours]);
}

export function paintTown(easel: Easel, stage: Stage): void {
  const { canvas, colours, palette, scale } = easel;
  const skyline = SKYLINE.recoloured(palette.building);
  const area = { y: canvas.height - 18 * scale, width: 48 * scale, height: 18 * scale };
  paintHills(easel, canvas.height, 14 * scale);
  for (let x = -6; x < canvas.width; x += area.width) canvas.draw(skyline, { ...area, x }, colours);
  if (stage === 'winter') paintSnow(easel);
  if (stage !== 'festival') return;
  for (const lantern of range(0, canvas.width / (2 * scale))) {
    const y = canvas.height - scale * (8 - 3 * sag((lantern % 6) / 6));
    paintLantern(easel, 2 * scale * lantern, y, lantern);
  }
}

function paintSea({ canvas, colours, palette, scale }: Easel, top: number): void {
  const water = colours === 'rgb' ? mixed(palette.top.rgb, palette.horizon.rgb, 0.3) : BLUE;
  const glint = colours === 'rgb' ? mixed(palette.top.rgb, palette.horizon.rgb, 0.8) : BLACK;
  canvas.rect(0, top, canvas.width, canvas.height - top, water);
  for (const wave of range(1, canvas.width / 3)) {
    const y = top + (scramble(wave, 2) % (canvas.height - top));
    canvas.rect(scramble(wave, 1) % canvas.width, y, scale * (1 + (wave % 3)), 1, glint);
  }
}

/** It hangs between the lighthouses, which stand `inset` dots from the edges. */
function paintBridge(easel: Easel, inset: number, top: number, deck: number, isLit: boolean): void {
  const { canvas, colours, palette, scale } = easel;
  const stone = palette.building.s[colours];
  const span = canvas.width - 2 * inset;
  canvas.rect(0, deck, canvas.width, scale, stone);
  for (const step of range(0, span)) {
    const x = inset + step;
    const y = Math.round(top + (deck - top - scale) * sag(step / span));
    canvas.rect(x, y, 1, 1, stone);
    if (step % (3 * scale)) continue;
    canvas.rect(x, y, 0.5, deck - y, stone);
    if (isLit) paintLantern(easel, x, y, step / (3 * scale));
  }
}

export function paintStrait(easel: Easel, stage: Stage): void {
  const { canvas, colours, palette, scale } = easel;
  const shore = canvas.height - 6 * scale;
  const lighthouse = LIGHTHOUSE.recoloured(palette.building);
  const area = { y: canvas.height - 26 * scale, width: 12 * scale, height: 24 * scale };
  const overhang = 2 * scale;
  paintHills(easel, shore, 12 * scale);
  paintSea(easel, shore);
  paintBridge(easel, area.width / 2 - overhang, area.y + 6 * scale, shore - 2 * scale, stage === 'festival');
  canvas.draw(lighthouse, { ...area, x: -overhang }, colours);
  canvas.draw(lighthouse, { ...area, x: canvas.width - area.width + overhang }, colours, { mirrored: true });
  if (stage === 'winter') paintSnow(easel);
  if (stage !== 'dawn' && stage !== 'summer') return;
  const ship = { y: canvas.height - 8 * scale, width: 7 * scale, height: 7 * scale };
  const inset = (stage === 'dawn' ? 10 : 14) * scale;
  canvas.draw(SHIP, { ...ship, x: inset }, colours);
  canvas.draw(SHIP, { ...ship, x: canvas.width - ship.width - inset }, colours, { mirrored: true });
}
