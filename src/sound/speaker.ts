import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Writable } from 'node:stream';
import type { Sound } from '../core/game';
import { BELL_RANK, TUNES } from './tunes';
import { lengthInMs, squareWave } from './wave';

const PLAYERS = ['afplay', 'pw-play', 'paplay', 'aplay'];

/**
 * Starting a process costs Node several milliseconds, so one shell does it for us: it plays each name that it reads,
 * with the first player that works, and tidies up when we are gone, however we went.
 */
const JUKEBOX = `
folder=$1; shift
trap '' HUP INT
for player; do "$player" "$folder/silence.wav" && break; done
while read -r name; do
  [ -n "$playing" ] && kill "$playing"; playing=
  [ -n "$name" ] && { "$player" "$folder/$name.wav" & playing=$!; }
done
[ -n "$playing" ] && kill "$playing"
rm -r "$folder"`;

export class Speaker {
  private readonly players: string[];
  private jukebox?: Writable;
  private busy = { rank: 0, until: 0 };

  constructor(
    private readonly bell: () => void,
    path = process.env.PATH ?? '',
  ) {
    this.players = PLAYERS.flatMap(
      (name) =>
        path
          .split(delimiter)
          .map((folder) => join(folder, name))
          .find(existsSync) ?? [],
    );
    if (this.players.length) this.startJukebox();
  }

  play(sound: Sound): void {
    const { rank, notes } = TUNES[sound];
    const now = Date.now();
    if (now < this.busy.until && rank < this.busy.rank) return;
    this.busy = { rank, until: now + lengthInMs(notes) };
    if (this.players.length) this.jukebox?.write(`${sound}\n`);
    else if (rank >= BELL_RANK) this.bell();
  }

  stop(): void {
    this.busy.until = 0;
    this.jukebox?.write('\n');
  }

  private startJukebox(): void {
    // Whatever goes wrong with sound, the answer is silence.
    const fallSilent = (): void => (this.jukebox = undefined);
    try {
      const folder = mkdtempSync(join(tmpdir(), 'diskette-sound-'));
      writeFileSync(join(folder, 'silence.wav'), squareWave('-:10'));
      for (const [name, { notes }] of Object.entries(TUNES))
        writeFileSync(join(folder, `${name}.wav`), squareWave(notes));
      const shell = spawn('/bin/sh', ['-c', JUKEBOX, 'jukebox', folder, ...this.players], {
        stdio: ['pipe', 'ignore', 'ignore'],
      });
      shell.on('error', fallSilent).unref();
      this.jukebox = shell.stdin.on('error', fallSilent);
    } catch {
      fallSilent();
    }
  }
}
