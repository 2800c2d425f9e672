import { range } from '../../../../core/numbers';
import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, DARK_GREY, GREY, type Colour } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { TextArt } from '../../../../video/text-art';
import type { Ceiling, Palette } from './skyline';

const CABLE = attribute(DARK_GREY, BLACK);
const LANTERN = new TextArt(
  { s: attribute(GREY, BLACK), w: attribute(BROWN, BLACK) },
  ['   ▄█▄   ', '   sss   ', '   /^\\   '],
  ['-=│ ☼ │=-', 'wwsswssww', '-=| * |=-'],
  [' ╘╤═══╤╛ ', ' sssssss ', ' [=====] '],
);
const SHORTEST_SHAFT = 2;
const WAVES = ['~~  ~   ', '  ≈≈   ~', '~   ~~  '];

const seaLines = (pane: Pane): number => (pane.height < 34 ? 2 : 3);

/** A striped tower, unless what stands in front leaves no room for its lantern. */
function drawLighthouse(pane: Pane, left: number, wanted: number, stripe: Colour, ceiling: Ceiling): void {
  const shore = pane.height - seaLines(pane);
  const top = Math.max(wanted, ...range(left, left + LANTERN.width - 1).map(ceiling));
  const first = top + LANTERN.height;
  if (first + SHORTEST_SHAFT > shore) return;
  pane.draw(LANTERN, left, top);
  for (let y = first; y < shore; y++) {
    const inside = 2 * (y - first) < shore - first ? 3 : 5;
    const band = (y - first) % 4 < 2 ? '▒' : ' ';
    pane.text(left + (LANTERN.width - inside - 2) / 2, y, `│${band.repeat(inside)}│`, attribute(stripe, BLACK));
  }
}

/** Its cable hangs from one lighthouse to the other. */
function drawBridge(pane: Pane, top: number, palette: Palette): void {
  const deck = pane.height - seaLines(pane) - 1;
  const span = pane.width - 2 * LANTERN.width;
  pane.text(0, deck, '═'.repeat(pane.width), attribute(palette.stone, BLACK));
  for (const step of range(0, span - 1)) {
    const share = step / (span - 1);
    const depth = top + (deck - 1 - top) * 4 * share * (1 - share);
    const x = LANTERN.width + step;
    const y = Math.floor(depth);
    pane.put(x, y, "'-."[Math.floor(3 * (depth - y))], CABLE);
    if (Math.min(step, span - 1 - step) % 4 === 1)
      pane.fill('│', CABLE, { x, y: y + 1, width: 1, height: deck - y - 1 });
  }
}

/** Two lighthouses, and a bridge over the water between them. */
export function drawStrait(pane: Pane, palette: Palette, ceiling: Ceiling): void {
  const top = Math.round(0.4 * pane.height);
  drawBridge(pane, top + LANTERN.height, palette);
  for (const line of range(0, seaLines(pane) - 1)) {
    const waves = WAVES[line].repeat(Math.ceil(pane.width / WAVES[line].length));
    pane.text(0, pane.height - 1 - line, waves, attribute(palette.stone, BLACK));
  }
  drawLighthouse(pane, 1, top, palette.domes[0], ceiling);
  drawLighthouse(pane, pane.width - 1 - LANTERN.width, top, palette.domes[1], ceiling);
}
