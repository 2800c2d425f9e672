import { KEYS, Pty } from '../support/pty';

test('a held Space drops one piece', async () => {
  const pty = new Pty(['play', 'tetris', '--no-menu', '--mode', 'marathon']);
  await pty.see('Hold');
  await pty.hold(' ');
  pty.send(KEYS.f10);
  await pty.see('Paused');
  // A hard drop scores 2 a row, so one piece makes about 40.
  const score = Number(/Score\D+(\d+)/.exec(pty.text)![1]);
  expect(score).toBeGreaterThan(30);
  expect(score).toBeLessThan(45);
});

test('a held Enter goes one screen on', async () => {
  const pty = new Pty();
  await pty.see('Quit');
  await pty.hold('\r');
  expect(pty.text).toContain('► Start');
  expect(pty.output).not.toContain('Which keys');
});
