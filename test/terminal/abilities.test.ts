import { Abilities, guessDepth } from '../../src/terminal/abilities';
import { Decoder, type Reply } from '../../src/terminal/decoder';

function after(environment, answers: string) {
  const abilities = new Abilities(environment);
  const sent = new Decoder().feed(answers).map((reply) => abilities.learn(reply as Reply));
  return { abilities, sent: sent.join('') };
}

test.each([
  [{ TERM: 'tmux-256color' }, '256'],
  [{ TERM: 'unheard-of' }, '256'],
  [{ TERM: 'linux' }, '16'],
  [{ COLORTERM: 'truecolor' }, '24-bit'],
  [{ COLORTERM: 'truecolor', TERM: 'screen.xterm-256color', STY: '1.pts' }, '256'],
  [{ NO_COLOR: '1', COLORTERM: 'truecolor' }, 'none'],
])('%j suggests the depth %s', (environment, depth) => expect(guessDepth(environment)).toBe(depth));

test.each([
  ['kitty', '\x1b[?0u\x1b[?31u', true],
  ['Zellij', '\x1b[?0u\x1b[?1u', false],
  ['one that has not answered the push yet', '\x1b[?31u', false],
])('%s reports releases: %3$s', (_, answers, expected) => {
  expect(after({}, answers).abilities.reportsReleases).toBe(expected);
});

test('24-bit colour is learnt where the environment hides it, as over ssh', () => {
  const depthAfter = (colour: string) => after({}, `\x1b[?2026;0$y\x1bP1$r${colour}m\x1b\\`).abilities.depth;
  expect(['0;38:2::1:2:3', '38;2;1;2;3', '0;38;5;16', '0'].map(depthAfter)).toEqual(['24-bit', '24-bit', '256', '256']);
});

test('GNU screen, which would pass the question about colours on as text, is not asked', () => {
  const { abilities, sent } = after({ COLORTERM: 'truecolor' }, '\x1b[>83;40900;0c\x1b[?2026;0$y');
  expect([abilities.depth, sent]).toEqual(['256', '']);
});
