import { Decoder } from '../../src/terminal/decoder';
import { PictureMeter } from '../../src/terminal/images/meter';
import { ImageSupport } from '../../src/terminal/images/support';
import { createAdapter } from '../../src/video/adapters';

/** What these terminals have really answered, at 80x24. */
const KITTY = '\x1b[>1;4000;26c\x1b[6;19;8t\x1b_Gi=31;OK\x1b\\\x1b[?62;c';
const KONSOLE = '\x1b[>1;115;0c\x1b[6;18;8t\x1b[?2;0;16384;16384S\x1b[?1;0;256S\x1b_Gi=31;OK\x1b\\\x1b[?62;1;4c';
const XTERM = '\x1b[>19;379;0c\x1b[?2;0;640;408S\x1b[?1;0;1024S\x1b[?63;1;2;4;6;9;15;16;22;28c';

function after(answers: string, environment = {}) {
  const support = new ImageSupport(environment);
  const decoder = new Decoder();
  // A byte at a time, as a slow link may bring them.
  for (const reply of [...answers].flatMap((byte) => decoder.feed(byte))) {
    expect(reply.type).toBe('reply');
    support.learn(reply, { width: 80, height: 24 });
  }
  return support;
}

test.each([
  ['kitty', KITTY, 'kitty'],
  ['Konsole', KONSOLE, 'kitty'],
  ['xterm', XTERM, 'sixel'],
  ['an xterm too large to tell its cells', XTERM.replace('640;408', '1000;408'), undefined],
  ['an xterm with 16 colours', XTERM.replace('1024', '16'), undefined],
  ['one that refuses the image', KITTY.replace('OK', 'EINVAL:no'), undefined],
  ['a VT132, whose name is a 4', '\x1b[6;16;8t\x1b[?4;6c', undefined],
  ['one whose cells have no size', '\x1b[6;0;0t\x1b[?62;4c', undefined],
  ['tmux at the far end of ssh', '\x1b[>84;0;0c\x1b[6;16;8t\x1b[?1;2;4c', undefined],
  ['one that says nothing', '', undefined],
])('auto, in %s', (_, answers, protocol) => expect(after(answers).protocolFor('auto', false)).toBe(protocol));

test.each([{ TMUX: 'x' }, { STY: 'x' }, { ZELLIJ: '0' }, { TERM: 'screen-256color' }])(
  'with %j, auto means blocks and kitty is not asked',
  (environment) => {
    const support = after(KONSOLE, environment);
    expect(support.protocolFor('auto', false)).toBeUndefined();
    expect(support.questions).not.toContain('\x1b_');
  },
);

test('a setting holds where the terminal agrees, and the flag everywhere', () => {
  expect(after(KONSOLE).protocolFor('sixel', false)).toBe('sixel');
  expect(after(KITTY).protocolFor('sixel', false)).toBeUndefined();
  expect(after(KITTY).protocolFor('sixel', true)).toBe('sixel');
  expect(after(KITTY).protocolFor('blocks', true)).toBeUndefined();
});

test("xterm's cells are found from the room for an image", () => {
  expect(after(XTERM).limits.cell).toEqual({ width: 8, height: 17 });
});

test.each([
  [{ name: 'vga' }, 'pixels'],
  [{ name: 'mcga', depth: '256' }, 'pixels'],
  [{ name: 'vga', depth: '16' }, 'blocks'],
  [{ name: 'vga', depth: 'none' }, 'text'],
  [{ name: 'vga', ascii: true }, 'text'],
  ...['ega', 'cga', 'cga-snow', 'mda', 'hgc'].map((name) => [{ name }, 'text']),
])('where there are images, %j draws in %s', (mode, kind) => {
  expect(createAdapter({ depth: '24-bit', hasImages: true, ...mode }).look.kind).toBe(kind);
});

test.each([
  ['two very late ones', [600, 600], 0, true],
  ['a second of late ones', Array(7).fill(150), 0, true],
  ['slow but steady ones', Array(100).fill(60), 0, false],
  ['hiccups', [5000, 5, 5000], 0, false],
  ['late ones for single keys in a menu', Array(20).fill(200), 1000, false],
  ['ones that overlap, as for a held key', Array(100).fill(80), -40, false],
])('pictures: %s', (_, times, gap, hasFallenBehind) => {
  const meter = new PictureMeter();
  let now = 0;
  for (const ms of times) {
    meter.arrived(now, now + ms);
    now += ms + gap;
  }
  expect(meter.hasFallenBehind).toBe(hasFallenBehind);
});
