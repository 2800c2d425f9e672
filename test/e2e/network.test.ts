import { readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ROOT, scratch } from '../support/folders';
import { Proxy } from '../support/proxy';
import { KEYS, Pty, run } from '../support/pty';

const LOOPBACK = ['--bind', '127.0.0.1', '--port', '0', '--name', 'Anna'];

const hosting = (...words: string[]) => lineOf(new Pty(['play', ...words, '--host', ...LOOPBACK]));

async function lineOf(host: Pty) {
  const line = /diskette join 127\.0\.0\.1:(\d+) --code ([a-z]{6}) /;
  await host.see(line);
  const [, port, code] = line.exec(host.text)!;
  return { host, port: Number(port), code };
}

const dataOf = ({ home }: Pty, folder: string) => join(home, '.local/share/diskette', folder);
const scoresOf = (pty: Pty) =>
  JSON.parse(run('scores', '--json', '--scores', dataOf(pty, 'scores')).stdout).map(({ name, score }) => [name, score]);

test('two programs play through a slow link that is cut once, and end with the same scores and replays', async () => {
  const { host, port, code } = await hosting('duplix', '--mode', 'marathon');
  let count = 0;
  const proxy = await new Proxy(port, () => 20 + ((count++ * 7) % 30)).open();
  const record = join(scratch(), 'guest.replay');
  const guest = new Pty(['join', `127.0.0.1:${proxy.port}`, '--code', code, '--record', record]);
  await Promise.all([host.see('Enter starts'), guest.see('Anna starts the game')]);
  host.send('\r');
  await guest.pressUntil(' ', /Score +[1-9]/);
  proxy.cut();
  await host.see('Player 2 has lost the connection');
  await Promise.all([host.pressUntil(' ', 'Game over'), guest.pressUntil(' ', 'Game over')]);
  await guest.pressUntil('\r', 'Your name', 450);
  await guest.type('Ben', '\r');
  await guest.see(/Anna[^]+Ben/);
  guest.send(KEYS.f2);
  await Promise.all([host.see('Ready?'), guest.see('Ready?')]);
  host.send('\x03');
  await guest.see('The host has left');
  proxy.close();
  const [[, score]] = scoresOf(host);
  expect([host, guest].map(scoresOf)).toEqual(
    Array(2).fill([
      ['Anna', score],
      ['Ben', score],
    ]),
  );
  const [hostReplay] = readdirSync(dataOf(host, 'replays')).filter((name) => name.endsWith('.replay'));
  const [first, second] = [join(dataOf(host, 'replays'), hostReplay), record].map((path) =>
    JSON.parse(run('replay', path, '--verify', '--json').stdout),
  );
  expect([first, first.results[0].score, first.ok]).toEqual([second, score, true]);
});

test("two people meet through the menus, and the host's levels go into the replay and nowhere else", async () => {
  const host = new Pty([...LOOPBACK, '--levels', join(ROOT, 'levels/rushhour/Gridlock Bay')]);
  const guest = new Pty();
  await host.see('Play together');
  host.click('Play together');
  await host.see('Host RushHour');
  host.send('\r');
  const { port, code } = await lineOf(host);
  await guest.see('Play together');
  guest.click('Play together');
  await guest.see('Join a game');
  guest.click('Join a game');
  await guest.type(`127.0.0.1:${port}`, '\r');
  await guest.see('And the code');
  await guest.type('wrong', '\r');
  await guest.see('Your name');
  await guest.type('Ben', '\r');
  await guest.see('code is wrong');
  guest.send('\r');
  await guest.see('And the code');
  await guest.type(code, '\r');
  await host.see('2  Ben');
  host.send('\r');
  await guest.see('switches the marked lights');
  await guest.settled();
  await guest.pressUntil(' ', /^(?![^]*switches the marked lights)/);
  guest.send(KEYS.f10);
  await host.see('Ben has paused the game');
  guest.send('\x1c');
  await Promise.all([guest.exited, host.see('Ben has left')]);
  host.send('b');
  await host.see(/F10 +Pause/);
  expect(readdirSync(dataOf(guest, ''))).toEqual(['career-copy.json', 'career.json', 'replays']);
  const [replay] = readdirSync(dataOf(guest, 'replays'));
  expect(run('replay', join(dataOf(guest, 'replays'), replay), '--verify').stdout).toContain('Gridlock Bay');
});

test('each way of not getting together has a message that says what to do', async () => {
  const { port } = await hosting('tetris');
  const other = createServer((socket) => socket.on('error', () => undefined).end('220 Mail is ready\r\n')).unref();
  await new Promise<void>((resolve) => other.listen(0, '127.0.0.1', resolve));
  const otherPort = (other.address() as AddressInfo).port;
  const expectFailure = async (message: RegExp, ...words: string[]) => {
    const pty = new Pty(words);
    expect([await pty.exited, pty.output]).toEqual([1, expect.stringMatching(message)]);
  };
  await expectFailure(/code is wrong\. Ask/, 'join', `127.0.0.1:${port}`, '--code', 'wrong');
  await expectFailure(/is in use\..*--port/, 'play', 'duplix', '--host', '--bind', '127.0.0.1', '--port', `${port}`);
  await expectFailure(/does not answer as Diskette does/, 'join', `127.0.0.1:${otherPort}`, '--code', 'a');
  other.close();
  await expectFailure(/refused.*Ask your friend to host first/, 'join', `127.0.0.1:${otherPort}`, '--code', 'a');
});

test.each([
  ['play quappe --host', '--host needs one of the games tetris, duplix, rushhour'],
  ['play tetris --host --mode sprint', '--host does not go with --mode sprint'],
  ['play duplix --host --code a;b', '--code takes one word'],
  ['join 127.0.0.1:0 --code a', 'a port from 1 to 65535'],
])('%s is wrong usage', (line, message) => {
  expect(run(...line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
