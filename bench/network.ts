import { connect, type Socket } from 'node:net';
import { below, createRandom } from '../src/core/random';
import { ourVersion } from '../src/host/network/identity';
import { Proxy } from '../test/support/proxy';
import { KEYS, sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { report } from './report';

const PRESSES = 150;
const CODE = 'bench';
const ATTACK_MS = 8000;
const SIDEWAYS = [KEYS.right, KEYS.left];
const GAMES: Record<string, { alone: string[]; together: string[]; keys: string[] }> = {
  Duplix: { alone: ['duplix', '--mode', 'marathon'], together: ['duplix', '--mode', 'marathon'], keys: SIDEWAYS },
  'Tetris versus': { alone: ['tetris', '--mode', 'versus'], together: ['tetris'], keys: SIDEWAYS },
  // Its lights do not switch at every key, but its cursor moves.
  RushHour: { alone: ['rushhour', '--level', '3'], together: ['rushhour', '--level', '3'], keys: SIDEWAYS },
};

async function hosting(words: string[]): Promise<[Probe, number]> {
  const host = new Probe(diskette('play', ...words, '--host', '--bind', '127.0.0.1', '--port', '0', '--code', CODE));
  await host.until(CODE);
  return [host, Number(/127\.0\.0\.1:(\d+)/.exec(host.output)![1])];
}

/** Three programs take their keys in turns: one that plays alone, a host, and its guest. */
async function playing(name: string): Promise<Record<string, string | number>> {
  const random = createRandom(1);
  const [host, port] = await hosting(GAMES[name].together);
  const proxy = await new Proxy(port, () => 55 + below(random, 41)).open();
  const guest = new Probe(diskette('join', `127.0.0.1:${proxy.port}`, '--code', CODE));
  await guest.until('starts');
  host.send('\r');
  const probes = [new Probe(diskette('play', ...GAMES[name].alone, '--no-menu')), host, guest];
  await sleep(4000);
  const answers = probes.map((): number[] => []);
  const [started, before] = [performance.now(), [...proxy.bytes]];
  for (let press = 0; press < 3 * PRESSES; press++) {
    const time = await probes[press % 3].answer(GAMES[name].keys[Math.floor(press / 3) % 2]);
    if (time) answers[press % 3].push(time);
    await sleep(10 + below(random, 20));
  }
  const [up, down] = proxy.bytes.map((bytes, way) => (bytes - before[way]) / (performance.now() - started));
  for (const probe of probes) probe.stop();
  proxy.close();
  const [alone, asHost, asGuest] = answers.map((times) => percentile(times, 0.5));
  return {
    Game: name,
    'Alone, ms': alone,
    'Host, ms': asHost,
    'Guest, ms': asGuest,
    'Up, KB/s': up,
    'Down, KB/s': down,
  };
}

const line = (message: object): string => `${JSON.stringify(message)}\n`;

/** What a peer with a seat sends, as fast as the host will take it. */
const FLOODS: Record<string, string> = {
  'a calm guest': '',
  'a flood of actions': line({ type: 'act', number: 1, tick: 0, action: { seat: 1, name: 'right' } }).repeat(1000),
  "a flood of another seat's actions": line({
    type: 'act',
    number: 1,
    tick: 0,
    action: { seat: 0, name: 'drop' },
  }).repeat(1000),
  'messages of 100 KB': `${'x'.repeat(100_000)}\n${line({ type: 'ping', at: 0 })}`,
  'a flood of pings, and never reading': line({ type: 'ping', at: 0 }).repeat(1000),
};

async function underFlood([name, flood]: [string, string]): Promise<Record<string, string | number>> {
  const [host, port] = await hosting(['duplix', '--mode', 'marathon']);
  const dial = (): Socket => connect(port, '127.0.0.1').on('error', () => undefined);
  const peer = dial();
  peer.write(line({ type: 'hello', ...ourVersion(), code: CODE, name: 'Flood' }));
  peer.on('data', (bytes) => {
    const [, round] = /"start","round":(\d+)/.exec(String(bytes)) ?? [];
    if (round) peer.write(line({ type: 'ready', round: Number(round) }));
  });
  await host.until('Flood');
  host.send('\r');
  await sleep(2500);
  if (name.includes('never')) peer.pause();
  const silent: Socket[] = [];
  const answers: number[] = [];
  const megabytes = host.residentMegabytes;
  for (const end = performance.now() + ATTACK_MS; performance.now() < end; await sleep(40)) {
    while (flood && peer.writable && peer.write(flood));
    if (flood) silent.push(dial());
    else peer.write(line({ type: 'ping', at: 0 }));
    answers.push((await host.answer(answers.length % 2 ? KEYS.left : KEYS.right)) ?? Infinity);
  }
  const growth = host.residentMegabytes - megabytes;
  for (const socket of [peer, ...silent]) socket.destroy();
  host.stop();
  return { Peer: name, "Host's key, median ms": percentile(answers, 0.5), 'Growth, MB': growth };
}

export async function network(): Promise<void> {
  const games = [];
  for (const name of Object.keys(GAMES)) games.push(await playing(name));
  report('A key at a round trip of 150 ms', games);
  const floods = [];
  for (const flood of Object.entries(FLOODS)) floods.push(await underFlood(flood));
  report('A host among bad peers', floods);
}
