import type { Cover, Covers, TextCover } from '../../games/view';
import { attribute } from '../../video/attributes';
import { BLACK, BLUE, GREY, LIGHT_BLUE, LIGHT_CYAN, RED, WHITE } from '../../video/colour';
import { darkInk, ink } from '../../video/ink';
import { paintGradient } from '../../video/paint';
import { Art } from '../../video/sprite';
import { TextArt } from '../../video/text-art';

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

const paintDisk: Cover = (canvas, colours) => {
  const scale = Math.max(1, Math.floor(Math.min(canvas.height / 22, canvas.width / 22)));
  const [width, height] = [20 * scale, 18 * scale];
  paintGradient(canvas, darkInk(0x101030, BLACK), darkInk(0x403070, BLACK), colours);
  canvas.draw(DISK, { x: (canvas.width - width) >> 1, y: (canvas.height - height) >> 1, width, height }, colours);
};

const TEXT_DISK = new TextArt(
  {
    b: attribute(LIGHT_CYAN, BLUE),
    s: attribute(GREY, BLUE),
    l: attribute(BLACK, GREY, 'inverse'),
    r: attribute(RED, GREY, 'inverse'),
  },
  ['╔═══╤══════════╤═══╗', 'bbbbbbbbbbbbbbbbbbbb'],
  ['║   │▒▒▒▒▒▒  ▒▒│   ║', 'bbbbbssssssssssbbbbb'],
  ['║   │▒▒▒▒▒▒  ▒▒│   ║', 'bbbbbssssssssssbbbbb'],
  ['║   └──────────┘   ║', 'bbbbbbbbbbbbbbbbbbbb'],
  ['║  ══════════════  ║', 'bbrrrrrrrrrrrrrrrrbb'],
  ['║     DISKETTE     ║', 'bbllllllllllllllllbb'],
  ['║  ───── 1.44 ───  ║', 'bbllllllllllllllllbb'],
  ['║■ ────────────── ■║', 'bsllllllllllllllllsb'],
  ['╚══════════════════╝', 'bbbbbbbbbbbbbbbbbbbb'],
);

const writeDisk: TextCover = (pane) => pane.drawCentred(TEXT_DISK);

/** For the entries of the menu that are no game. */
export const DISK_COVERS: Covers = {
  cover: () => paintDisk,
  textCover: () => writeDisk,
  pixelCover: () => (require('./pixels/title-art') as typeof import('./pixels/title-art')).paintDisks,
};
