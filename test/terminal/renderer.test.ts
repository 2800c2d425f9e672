import { existsSync } from 'node:fs';
import { scramble } from '../../src/core/random';
import { Decoder } from '../../src/terminal/decoder';
import { Output } from '../../src/terminal/output';
import { Renderer } from '../../src/terminal/renderer';
import { createAdapter } from '../../src/video/adapters';
import { rgb } from '../../src/video/colour';
import { Frame, STANDARD_SIZE } from '../../src/video/frame';
import { ImageScreen } from '../support/image-screen';

/** The bytes that the kernel will still take, and those that it has. */
const mockLink = { room: Infinity, text: '' };
jest.mock('node:fs', () => ({
  ...jest.requireActual('node:fs'),
  writeSync(_, bytes) {
    if (!mockLink.room) throw Object.assign(new Error(), { code: 'EAGAIN' });
    const taken = Math.min(mockLink.room, bytes.length);
    mockLink.room -= taken;
    mockLink.text += bytes.toString('latin1', 0, taken);
    return taken;
  },
}));
beforeEach(() => {
  Object.assign(mockLink, { room: Infinity, text: '' });
  jest.useFakeTimers();
});
afterEach(() => jest.useRealTimers());

const ADAPTER = createAdapter({ name: 'vga', depth: '24-bit', hasImages: true });

function rig(pictures, insist = false) {
  const output = new Output(() => renderer.caughtUp(), jest.fn());
  const choose = () => renderer.choose(pictures, insist);
  const renderer = new Renderer(output, {}, choose);
  const hear = (text: string) => new Decoder().feed(text).forEach((reply) => renderer.learn(reply, STANDARD_SIZE));
  let salt = 0;
  const show = () => {
    const frame = new Frame(80, 24, ADAPTER.look);
    const canvas = frame.canvasFor(STANDARD_SIZE);
    salt++;
    canvas.bitmap.pixels.forEach((_, at, pixels) => (pixels[at] = rgb(scramble(at >> 1, salt) & 0xc0c0c0)));
    frame.addLayer(canvas, 0, 0);
    renderer.show(frame, ADAPTER, STANDARD_SIZE);
  };
  /** Answers so many status questions, each after this time. */
  const answer = (count: number, ms = 0) => {
    while (count--) {
      jest.advanceTimersByTime(ms);
      output.answered();
      hear('\x1b[0n');
    }
  };
  choose();
  return { output, renderer, choose, hear, show, answer };
}

function sixelTerminal() {
  const parts = rig('auto');
  parts.hear('\x1b[6;16;8t\x1b[?62;4c');
  parts.answer(1);
  return parts;
}

test('pixels wait for a link that is quick, and a slow one gets none', () => {
  const [quick, slow] = [sixelTerminal(), sixelTerminal()];
  expect(quick.choose()).toBe(false);
  quick.answer(2);
  expect(quick.choose()).toBe(true);
  slow.answer(10, 150);
  expect(slow.choose()).toBe(false);
});

test('a probe whose answers were lost is made anew by Ctrl+L', () => {
  const { output, renderer, choose, answer } = sixelTerminal();
  output.answered(2);
  renderer.restart();
  answer(3);
  expect(choose()).toBe(true);
});

test('a probe writes nothing once the terminal is given back', () => {
  const { output, renderer } = sixelTerminal();
  renderer.release();
  mockLink.text = '';
  for (let count = 0; count < 4; count++) {
    jest.advanceTimersByTime(150);
    output.answered();
  }
  expect(mockLink.text).toBe('');
});

test('a new size of the cells is followed', () => {
  const { hear, show, answer } = sixelTerminal();
  answer(2);
  show();
  hear('\x1b[6;20;10t');
  mockLink.text = '';
  show();
  expect(mockLink.text).toContain('"1;1;800;460');
});

describe('shared memory', () => {
  const sharedIn = (text: string) =>
    [...text.matchAll(/t=s,S=\d+;([^\x1b]+)/g)].map(([, name]) => `/dev/shm${atob(name)}`);

  function kittyTerminal(isOnThisMachine: boolean) {
    const { output, hear, show, answer } = rig('kitty', true);
    const screen = Object.assign(new ImageScreen(), { isOnThisMachine });
    const showAndRead = () => {
      mockLink.text = '';
      show();
      screen.feed(mockLink.text);
      return mockLink.text;
    };
    hear('\x1b_Gi=31;OK\x1b\\');
    answer(3);
    const first = showAndRead();
    answer(2);
    return { output, screen, first, showAndRead, answer };
  }

  test('brings the same pixels in a few bytes, one picture at a time', () => {
    const [near, far] = [kittyTerminal(true), kittyTerminal(false)];
    expect(near.showAndRead().length).toBeLessThan(300);
    expect(near.output.behind).toBe(true);
    near.answer(1);
    expect(far.showAndRead().length).toBeGreaterThan(10_000);
    const [shared, sent] = [near, far].map(({ screen }) => screen.kittyImages.get('1993').png.data);
    expect(shared.equals(sent)).toBe(true);
  });

  test('is left clean by a terminal that does not read it', () => {
    expect(sharedIn(kittyTerminal(false).first).map(existsSync)).toEqual([false]);
  });

  test('is given up when a picture in it was not read', () => {
    const { screen, showAndRead, answer } = kittyTerminal(true);
    screen.isOnThisMachine = false;
    const lost = sharedIn(showAndRead());
    answer(1);
    expect(lost.map(existsSync)).toEqual([false]);
    expect(sharedIn(showAndRead())).toEqual([]);
    expect(screen.hasImage).toBe(true);
  });
});

describe.each(['kitty', 'sixel'])('by %s', (protocol) => {
  test('leaving in the middle of a picture drops its rest, and ends its sequence', () => {
    const { output, renderer, show } = rig(protocol, true);
    mockLink.room = 9000;
    show();
    const goodbye = renderer.release();
    mockLink.room = 100;
    output.write(goodbye);
    expect(output.behind).toBe(false);
    expect(mockLink.text.slice(9000)).toMatch(/^\x1b\\.*\x1b\[\?2026l/);
    expect(new ImageScreen().feed(mockLink.text).hasImage).toBe(false);
  });

  test('a terminal that never answers, and reads slowly, gets blocks too', () => {
    const { output, choose, show } = rig(protocol, true);
    for (let time = 0; time < 20_000 && choose(); time += 20) {
      mockLink.room = 1000;
      if (!output.behind) show();
      jest.advanceTimersByTime(20);
    }
    expect(choose()).toBe(false);
  });
});
