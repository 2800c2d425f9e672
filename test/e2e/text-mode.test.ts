import { GAMES } from '../../src/games/registry';
import { SCREENS } from '../look/screens';
import { Pty } from '../support/pty';

// test/look/cards.test.ts has all scenes and attributes. This holds the built program, its flags and TERM to the same.
const WAYS = [
  ['mda', ['--video', 'mda'], {}],
  ['the Linux console', [], { TERM: 'linux' }],
  ['ASCII only', ['--ascii'], {}],
] as const;
const PLAYS = [...GAMES.map(({ id }) => [id]), ['spacemission', '--mode', 'normal']];

test.each(PLAYS.map((words, index) => [words, ...WAYS[index % WAYS.length]] as const))(
  '%s sends only what %s has',
  async (words, screen, flags, env) => {
    const pty = new Pty(['play', ...words, '--demo', ...flags], { env, rows: 25, isFast: true });
    await pty.see('DEMO');
    await pty.until(() => pty.output.length > 20_000);
    const sent = new Set(pty.output.replace(/[\0-\x1f]/g, ''));
    expect([...sent].filter((glyph) => !SCREENS[screen].glyphs.includes(glyph))).toEqual([]);
  },
);
