import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { daysAfter } from '../../src/core/dates';
import { range } from '../../src/core/numbers';
import { FIRST_DATE } from '../../src/games/daily/tasks';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import { taskFor } from '../../src/host/daily/day';
import { playTask } from '../../src/host/daily/playing';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { shippedPacks } from '../../src/levels/disk/library';
import type { AdapterName } from '../../src/video/adapters';
import { STANDARD_SIZE } from '../../src/video/frame';
import { Studio } from './studio';

const FRAMES_PER_SECOND = 10;
const SECONDS_PER_GAME = 2;
/** The last of a GIF's colours stands for "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;

function demo(id: string, level: number, seconds: number, choices = {}): Studio {
  return new Studio(STANDARD_SIZE).open(id, { demo: true, level, choices }).wait(seconds);
}

function viewer(size = STANDARD_SIZE): Studio {
  const studio = new Studio(size);
  studio.app.push(new ViewerScreen(studio.app, { seed: 1 }, shippedPacks(LANDSCAPES), 'Volcano'));
  return studio.wait(0.1);
}

function frogs(video: AdapterName, hasImages: boolean): Studio {
  return new Studio(STANDARD_SIZE, video, hasImages).open('quappe', { demo: true, level: 5 }).wait(7.5);
}

function stargazer(): Studio {
  const studio = new Studio(STANDARD_SIZE);
  const tasks = range(0, 4).map((day) => taskFor(GAMES[0], daysAfter(FIRST_DATE, day)));
  playTask(
    studio.app,
    tasks.find(({ twist }) => twist.name === 'Stargazer')!,
  );
  return studio.wait(0.1);
}

const SCENES: Record<string, () => Studio> = {
  menu: () => new Studio(STANDARD_SIZE).press('down', 'down'),
  quappe: () => frogs('vga', true),
  blocks: () => frogs('vga', false),
  spacemission: () => demo('spacemission', 11, 29, { mode: 'normal' }),
  arcade: () => demo('spacemission', 5, 16, { mode: 'arcade' }),
  'text-mode': () => frogs('cga', false),
  rushhour: () => demo('rushhour', 3, 42),
  digger: () => demo('digger', 4, 8.5, { mode: 'classic' }),
  expedition: () => demo('digger', 2, 50, { mode: 'expedition' }),
  endless: () => demo('quappe', 1, 20, { mode: 'endless' }),
  tetris: () => demo('tetris', 1, 21, { mode: 'marathon' }),
  duplix: () => demo('duplix', 1, 14, { mode: 'marathon' }),
  daily: stargazer,
  viewer,
  seeds: () => viewer({ width: 130, height: 32 }).press('v').press('s', 'enter'),
};

function animation(names: string[]): Uint8Array {
  const gif = GIFEncoder();
  for (const name of names) {
    const studio = SCENES[name]();
    const photos = range(1, SECONDS_PER_GAME * FRAMES_PER_SECOND).map(() =>
      studio.wait(1 / FRAMES_PER_SECOND).photograph(),
    );
    const [{ width, height }] = photos;
    const palette = quantize(new Uint8Array(Buffer.concat([photos[0].data, photos.at(-1)!.data])), UNCHANGED);
    const frames: Uint8Array[] = photos.map(({ data }) => applyPalette(new Uint8Array(data), palette));
    const padded = range(0, UNCHANGED).map((index) => palette[index] ?? [0, 0, 0]);
    frames.forEach((frame, index) => {
      const changes = index
        ? frame.map((colour, at) => (colour === frames[index - 1][at] ? UNCHANGED : colour))
        : frame;
      const options = { palette: padded, delay: 1000 / FRAMES_PER_SECOND, dispose: 1 };
      gif.writeFrame(changes, width, height, { ...options, transparent: true, transparentIndex: UNCHANGED });
    });
  }
  gif.finish();
  return gif.bytes();
}

for (const [name, scene] of Object.entries(SCENES))
  writeFileSync(join(__dirname, `${name}.png`), PNG.sync.write(scene().photograph()));
writeFileSync(join(__dirname, 'diskette.gif'), animation(['quappe', 'arcade', 'rushhour', 'expedition', 'tetris']));
// Each studio's game has a timer waiting for its next frame.
process.exit();
