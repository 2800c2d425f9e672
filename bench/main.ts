import { cpus } from 'node:os';
import { archives } from './archives';
import { balance } from './balance';
import { checking } from './checking';
import { keys, maps, start, stillness } from './cold';
import { digging } from './digging';
import { games, reload } from './games';
import { landscape } from './landscape';
import { library } from './library';
import { limits } from './limits';
import { longWork } from './long-work';
import { memory } from './memory';
import { network } from './network';
import { pixels } from './pixels';
import { replays } from './replays';
import { response } from './response';
import { rivals } from './rivals';
import { slowLink } from './slow-link';
import { solving } from './solving';

const PARTS: Record<string, () => Promise<void> | void> = {
  start,
  keys,
  stillness,
  maps,
  response,
  games,
  pixels,
  longWork,
  reload,
  checking,
  balance,
  landscape,
  digging,
  solving,
  rivals,
  limits,
  archives,
  replays,
  library,
  network,
  memory,
  slowLink,
};

async function main(names: string[]): Promise<void> {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const name of names.length ? names : Object.keys(PARTS)) {
    if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
    await PARTS[name]();
  }
}

void main(process.argv.slice(2));
