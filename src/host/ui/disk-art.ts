import type { Cover } from '../../games/view';
import { BLACK, BLUE, GREY, LIGHT_BLUE, WHITE } from '../../video/colour';
import { darkInk, ink } from '../../video/ink';
import { paintGradient } from '../../video/paint';
import { Art } from '../../video/sprite';

const DISK = new Art(
  { B: ink(0x3858d8, LIGHT_BLUE), b: ink(0x203890, BLUE), L: ink(0xf8f4e0, WHITE), l: ink(0x8890b0, GREY, BLACK) },
  `BBBBeeeeeeeeeebBB...
   BBBBeeeeeekkeebBBB..
   BBBBeeeeeekkeebBBBB.
   BBBBeeeeeekkeebBBBBB
   BBBBeeeeeekkeebBBBBB
   BBBBeeeeeeeeeebBBBBB
   BBBBBBBBBBBBBBBBBBBB
   BBBBBBBBBBBBBBBBBBBB
   BBRRRRRRRRRRRRRRRRBB
   BBYYYYYYYYYYYYYYYYBB
   BBLLLLLLLLLLLLLLLLBB
   BBLLllllllllllLLLLBB
   BBLLLLLLLLLLLLLLLLBB
   BBLLllllllllllllLLBB
   BBLLLLLLLLLLLLLLLLBB
   BBLLllllllLLLLLLLLBB
   BkLLLLLLLLLLLLLLLLkB
   BBLLLLLLLLLLLLLLLLBB`,
);

/** For the entries of the menu that are no game. */
export const diskCover: Cover = (canvas, colours) => {
  const scale = Math.max(1, Math.floor(Math.min(canvas.height / 22, canvas.width / 22)));
  const [width, height] = [20 * scale, 18 * scale];
  paintGradient(canvas, darkInk(0x101030, BLACK), darkInk(0x403070, BLACK), colours);
  canvas.draw(DISK, { x: (canvas.width - width) >> 1, y: (canvas.height - height) >> 1, width, height }, colours);
};
