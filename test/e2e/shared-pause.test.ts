import { PROGRAM } from '../support/folders';
import { Pty } from '../support/pty';

/** In a shell with job control, and a terminal that never answers, so that nothing delays a stop. */
function inShell(words: string) {
  const pty = new Pty(['--norc', '-i'], { command: '/bin/bash', env: { PATH: '/nonexistent', PS1: 'prompt>' } });
  pty.terminal.parser.registerCsiHandler({ final: 'n' }, () => true);
  pty.send(`"${process.execPath}" "${PROGRAM}" ${words}\r`);
  return pty;
}

test('losing the focus and Ctrl+Z pause a network game for all, whether at the host or at a guest', async () => {
  const host = inShell('play duplix --host --bind 127.0.0.1 --port 0 --name Anna');
  const line = /diskette (join \S+ --code [a-z]{6}) /;
  await host.see(line);
  const guest = inShell(`${line.exec(host.text)![1]} --name Ben`);
  await host.see('Enter starts');
  host.send('\r');
  const bothPlay = () => Promise.all([host, guest].map((pty) => pty.see(/F10 +Pause/)));
  for (const [name, player, other] of [
    ['Anna', host, guest],
    ['Ben', guest, host],
  ] as const) {
    await bothPlay();
    player.send('\x1b[O');
    await other.see(`${name} has paused the game`);
    player.send('x');
    await bothPlay();
    player.send('\x1a');
    await player.see('Stopped');
    await other.see(`${name} has paused the game`);
    player.send('fg\r');
    await player.see('Press any key');
    player.send('x');
  }
  await bothPlay();
  // A game that outlived its shell would write into a folder that is being removed.
  for (const pty of [host, guest]) pty.send('\x03');
  await Promise.all([host, guest].map((pty) => pty.see('prompt>')));
});
