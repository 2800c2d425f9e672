import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';

/**
 * Starting a process costs Node several milliseconds, so one shell plays for us. It reads lines of `TICKET NAME PLAYER`,
 * each of which ends the sound before it, and answers with `TICKET EXIT_CODE`. A ticket alone only ends a sound.
 */
type Shell = ChildProcessByStdio<Writable, Readable, null>;

const UNIX_PLAYERS = ['afplay', 'pw-play', 'paplay', 'aplay'];

/**
 * The shell has a process group of its own, and stops a player by a signal to that group, so it never holds an id that
 * could go stale. When its input ends, however we went, it takes the files and any player that hangs with it.
 */
const UNIX_SCRIPT = `
folder=$1
trap : TERM
while read -r ticket name player; do
  kill -TERM 0
  [ -n "$player" ] && { "$player" "$folder/$name.wav" >/dev/null; echo "$ticket $?"; } &
done
command -p rm -r "$folder"
kill -KILL 0`;

/** Windows ships no program that plays a file, but its PowerShell has this class. */
const WINDOWS_PLAYER = 'System.Media.SoundPlayer';

/** It has no double quotes, which would not survive the command line. */
const WINDOWS_SCRIPT = `
$ErrorActionPreference = 'Stop';
$player = New-Object ${WINDOWS_PLAYER};
while ($line = [Console]::In.ReadLine()) {
  $ticket, $name, $rest = $line.Split(' ');
  $player.Stop();
  if (-not $name) { continue };
  $code = 0;
  try {
    $player.SoundLocation = [IO.Path]::Combine($env:DISKETTE_SOUNDS, $name + '.wav');
    $player.Play()
  } catch { $code = 1 };
  [Console]::Out.WriteLine($ticket + ' ' + $code)
}`.replaceAll('\n', ' ');

/** The players that this machine may have, the best first. */
export function findPlayers(searchPath: string): string[] {
  if (process.platform === 'win32') return [WINDOWS_PLAYER];
  const folders = searchPath.split(delimiter);
  return UNIX_PLAYERS.flatMap((name) => folders.map((folder) => join(folder, name)).find(existsSync) ?? []);
}

function startPowerShell(folder: string): Shell {
  // By its whole path, since Windows would look in the working folder first.
  const program = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe');
  // Windows ends the shell together with us, so it cannot tidy up.
  process.on('exit', () => {
    try {
      rmSync(folder, { recursive: true });
    } catch {
      // A file that is being played stays among the temporary files.
    }
  });
  return spawn(program, ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_SCRIPT], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: { ...process.env, DISKETTE_SOUNDS: folder },
    windowsHide: true,
  });
}

/** Starts the shell that plays the files in this folder, which goes when the program ends. */
export function startShell(folder: string): Shell {
  if (process.platform === 'win32') return startPowerShell(folder);
  return spawn('/bin/sh', ['-c', UNIX_SCRIPT, 'shell', folder], { stdio: ['pipe', 'pipe', 'ignore'], detached: true });
}
