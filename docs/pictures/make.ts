import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../test/support/folders';
import { Pty, sleep } from '../../test/support/pty';
import { photograph } from './photograph';

interface Shot {
  words: string[];
  keys?: string;
  waitMs?: number;
}

const play = (game: string, ...flags: string[]): string[] => ['play', game, '--no-menu', '--seed', '7', ...flags];

const SHOTS: Record<string, Shot> = {
  tetris: { words: play('tetris', '--mode', 'marathon', '--demo'), waitMs: 9000 },
  duplix: { words: play('duplix'), keys: 'zwwwppp rrii ewwww ' },
  quappe: { words: play('quappe', '--level', '7'), waitMs: 5000 },
  spacemission: { words: play('spacemission', '--level', '10'), keys: 'f', waitMs: 18_500 },
  rushhour: { words: play('rushhour', '--level', '5'), keys: ' ', waitMs: 14_000 },
  digger: { words: play('digger', '--level', '2'), keys: 's\r', waitMs: 1500 },
  viewer: { words: ['landscape', join(ROOT, 'levels/landscape/7 Volcano')] },
};

async function main(names: string[]): Promise<void> {
  for (const name of names.length ? names : Object.keys(SHOTS)) {
    const { words, keys = '', waitMs = 1000 } = SHOTS[name];
    const pty = new Pty(words, { env: { COLORTERM: 'truecolor' } });
    await pty.see('Esc');
    await pty.type(...keys);
    await sleep(waitMs);
    await pty.settled();
    writeFileSync(join(__dirname, `${name}.png`), photograph(pty.terminal));
    pty.kill();
  }
}

void main(process.argv.slice(2));
