import fc from 'fast-check';
import { Decoder } from '../../src/terminal/decoder';
import { InputText } from '../../src/terminal/input-text';

const decode = (...chunks: string[]) => {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.giveUp()];
};
const names = (input: string) =>
  decode(input).map((event) =>
    event.type === 'key' ? `${event.name}${event.phase === 'press' ? '' : ` ${event.phase}`}` : event.type,
  );

const CASES: [string, string[]][] = [
  ['\r\n', ['enter']],
  ['\x1bOM', ['enter']],
  ['Öü', ['ö', 'ü']],
  ['\x1b', ['escape']],
  ['\x03\x1c', ['ctrl+c', 'ctrl+\\']],
  ['\x1b[H\x1bOH\x1b[1~\x1b[7~\x1bOw', ['home', 'home', 'home', 'home', '7']],
  ['\x1b[5~\x1b[1;5D\x1b[21~\x1b[[A\x1bOP', ['pageup', 'left', 'f10', 'f1', 'f1']],
  ['\x1b[97;1:1;97u\x1b[97;1:2u\x1b[97;1:3u\x1b[1;1:3A', ['a', 'a repeat', 'a release', 'up release']],
  ['\x1b[57441;2u\x1b[47:63;2;63u\x1b[47;1:3u', ['shift', '?', '? release']],
  ['\x1b[1089::99;5u', ['ctrl+c']],
  ['\x1b[57406;129u\x1b[57424u\x1b[57414u', ['7', 'end', 'enter']],
  ['\x1b[97;;97u\x1b[57442;5u\x1b[97;5:2u\x1b[97;5:3u', ['a', 'ctrl', 'a repeat', 'a release']],
  ['\x1b[57403;129;52u\x1b[57417;130:2u\x1b[57417;130:3u', ['4', '4 repeat', '4 release']],
  ['\x1b[57403;129;52u\x1b[57417;130u\x1b[57417;130:3u', ['4', '4 release', 'left', 'left release']],
  ['\x1b[57404;129;53u\x1b[1;130:3E', ['5', '5 release']],
  ['\x1b[3$a\x1b[3^b\x1b[3@', ['delete', 'a', 'delete', 'b', 'delete']],
  ['\x1b[<66;1;1M\x1b[<67;1;1M\x1b[<128;1;1M\x1b[<129;1;1m\x1b[<162;1;1M', []],
  ['\x1b[>83;40900;0c\x1b[?2026;2$y\x1bP1$r0;38:2::1:2:3m\x1b\\', ['reply', 'reply', 'reply']],
  ['\x1b[M !!a\x1b[M#!!\x1b[M \0!b', ['mouse', 'a', 'mouse', 'b']],
  ['\x1b[?0u\x1b[0n\x1b[O\x1b[I', ['reply', 'reply', 'blur']],
];

test.each(CASES)('%j is %j', (input, expected) => expect(names(input)).toEqual(expected));

test('mouse events that share a chunk all arrive', () => {
  expect(decode('\x1b[<0;5;3M\x1b[<32;206;3M\x1b[<2;6;3m\x1b[<65;1;1M')).toMatchObject([
    { kind: 'down', x: 4, y: 2 },
    { kind: 'drag', x: 205 },
    { kind: 'up', button: 'right' },
    { kind: 'wheel-down' },
  ]);
});

test('an old-style mouse report is a click, also where its bytes look like UTF-8, and however they are cut', () => {
  const reports = Buffer.from('\x1b[M"\xc3\xa4\x1b[MB\xff!\x1b[M#!\xc3\x1b[Ma!!', 'latin1');
  const bytes = Buffer.concat([Buffer.from('ö'), reports, Buffer.from('ü')]);
  for (let cut = 0; cut < bytes.length; cut++) {
    const text = new InputText();
    expect(decode(text.read(bytes.subarray(0, cut)), text.read(bytes.subarray(cut)))).toMatchObject([
      { name: 'ö' },
      { kind: 'down', button: 'right', x: 162, y: 131 },
      { kind: 'drag', button: 'right', x: 222, y: 0 },
      { kind: 'up', button: 'right', x: 0, y: 162 },
      { kind: 'wheel-down' },
      { name: 'ü' },
    ]);
  }
});

test.each([
  ['ц', { name: 'ц', place: 'w' }],
  ['Ы', { name: 'ы', place: 's' }],
  ['і', { place: 's' }],
  ['ς', { place: 'w' }],
  ['ש', { place: 'a' }],
  ['ب', { place: 'f' }],
  ['ö', { name: 'ö', place: undefined }],
  ['\x1b[1094::119;;1094u', { name: 'ц', place: 'w' }],
  ['\x1b[232::55;;232u', { name: 'è', place: '7' }],
  ['\x1b[246::59;65;246u', { name: 'ö', text: 'Ö' }],
  ['\x1b[223::45;65;223u', { text: 'ß' }],
])('%j has %j', (input, expected) => expect(decode(input)).toMatchObject([expected]));

test('where input is cut into chunks changes nothing', () => {
  for (const [input] of CASES.slice(1)) expect(decode(...input)).toEqual(decode(input));
});

test('no input makes it throw', () => {
  const unit = fc.constantFrom('\x1b[', '\x1b', ';', ':', '<', 'u', '~', 'M', '😀', '1', '99999999', '=', '?');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (input) => Array.isArray(decode(input))),
    { numRuns: 3000 },
  );
});

test('an arrow tells whether it comes with Shift', () => {
  const keys = decode('\x1b[C\x1b[1;2C\x1b[1;5C\x1b[1;130:2C');
  expect(keys.map((key) => Boolean(key['isShifted']))).toEqual([false, true, false, true]);
});
