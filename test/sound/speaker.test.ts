import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Speaker } from '../../src/sound/speaker';
import { squareWave } from '../../src/sound/wave';
import { PROGRAM, scratch } from '../support/folders';
import { KEYS, Pty, sleep } from '../support/pty';

test('concert A is a square wave of 440 cycles a second', () => {
  const samples = [...squareWave('A4:1000').subarray(44)];
  expect(new Set(samples).size).toBe(2);
  expect(samples.filter((sample, index) => sample < samples[index - 1]).length).toBe(440);
});

test('without a player the bell rings, and a beep does not cut into the march', () => {
  const bell = jest.fn();
  const speaker = new Speaker(bell, scratch());
  speaker.play('march');
  speaker.play('high-beep');
  expect(bell).toHaveBeenCalledTimes(1);
});

test('the first player that works gets the sounds, and their folder goes with the game', async () => {
  const bin = scratch({
    paplay: '#!/bin/sh\necho no device >&2; exit 1',
    aplay: '#!/bin/sh\necho "$1" >> "$HOME/played"',
  });
  for (const name of ['paplay', 'aplay']) chmodSync(join(bin, name), 0o755);
  const pty = new Pty(['play', 'tetris', '--no-menu'], { env: { PATH: `${bin}:/bin` } });
  const played = () => (existsSync(join(pty.home, 'played')) ? readFileSync(join(pty.home, 'played'), 'utf8') : '');
  await pty.until(() => pty.text.includes('Score') && played().includes('silence.wav'));
  await pty.type(' ', '6');
  await pty.until(() => played().includes('low-beep.wav'));
  expect(played()).not.toContain('drop.wav');
  await pty.type(KEYS.f8);
  // The low beep outranks the drop sound while it lasts.
  const dropping = setInterval(() => pty.send(' '), 200);
  await pty.until(() => played().includes('drop.wav')).finally(() => clearInterval(dropping));
  expect(pty.output).not.toMatch(/\x07|no device/);
  pty.kill();
  await pty.until(() => !existsSync(played().split('\n')[0]));
});

describe('a player that works stays in use', () => {
  /** Each player notes its file, and then runs its script. */
  function speakerWith(paplay: string) {
    const bin = scratch({ log: '' });
    const log = join(bin, 'log');
    for (const [name, script] of Object.entries({ paplay, aplay: '' }))
      writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} \${1##*/}" >> "${log}"\n${script}`, { mode: 0o755 });
    const pty = new Pty(['--norc', '-i'], { command: '/bin/bash', env: { PATH: `${bin}:/bin`, PS1: 'prompt>' } });
    pty.send(`"${process.execPath}" "${PROGRAM}" play tetris --no-menu\r`);
    return { pty, played: () => readFileSync(log, 'utf8') };
  }

  /** A game that outlived its shell would write into a folder that is being removed. */
  async function quit(pty: Pty) {
    pty.send('\x03');
    await pty.see('prompt>');
  }

  test('if it takes two seconds to end', async () => {
    const { pty, played } = speakerWith('sleep 2');
    await pty.until(() => played().includes('silence.wav'));
    pty.send('6');
    await pty.until(() => played().includes('low-beep.wav'));
    expect(played()).not.toMatch(/^aplay/m);
    await quit(pty);
  });

  test('if it fails once', async () => {
    const { pty, played } = speakerWith('case $1 in *low-beep.wav) exit 1; esac');
    await pty.until(() => played().includes('silence.wav'));
    pty.send('6');
    await pty.until(() => /low-beep[^]+silence/.test(played()));
    expect(played()).not.toMatch(/^aplay/m);
    await quit(pty);
  });

  test('if the game is stopped for long while it plays', async () => {
    const { pty, played } = speakerWith('sleep 1');
    await pty.until(() => played().includes('silence.wav'));
    pty.send('\x1a');
    await pty.see('Stopped');
    await sleep(4500);
    pty.send('fg\r');
    await pty.see('Paused');
    pty.send('6');
    await pty.until(() => played().includes('low-beep.wav'));
    expect(played()).not.toMatch(/^aplay/m);
    await quit(pty);
  });
});

test('a player that hangs or fails is tried once, the bell follows, and nothing outlives the game', async () => {
  const bin = scratch({
    'pw-play': '#!/bin/sh\ntrap "" TERM; echo $$ >> "$HOME/hung"; exec sleep 60',
    aplay: '#!/bin/sh\necho $$ >> "$HOME/failed"; exit 1',
  });
  for (const name of ['pw-play', 'aplay']) chmodSync(join(bin, name), 0o755);
  const pty = new Pty(['play', 'tetris', '--no-menu'], { env: { PATH: `${bin}:/bin` } });
  const ids = (name: string) => readFileSync(join(pty.home, name), 'utf8').trim().split('\n');
  await pty.until(() => existsSync(join(pty.home, 'failed')));
  pty.send('6');
  await pty.until(() => pty.output.includes('\x07'));
  expect([ids('hung').length, ids('failed').length]).toEqual([1, 1]);
  const status = `/proc/${ids('hung')[0]}/stat`;
  pty.kill();
  await pty.until(() => !existsSync(status) || readFileSync(status, 'utf8').includes(' Z '));
});
