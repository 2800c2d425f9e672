import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './folders';
import { Pty } from './pty';

/** A Windows machine of its own, under wine. */
export class Wine {
  readonly folder = scratch();
  private readonly env = {
    PATH: process.env.PATH!,
    HOME: this.folder,
    LANG: 'C.UTF-8',
    NODE_OPTIONS: '',
    WINEPREFIX: join(this.folder, 'machine'),
    WINEDEBUG: '-all',
    // These would offer downloads, write menu entries, or wait for a user after a crash.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  };

  constructor() {
    // Node refuses the older Windows that wine claims to be at first.
    this.call('wine', 'winecfg', '-v', 'win10');
    copyFileSync(join(__dirname, 'screen-copy.js'), join(this.folder, 'screen-copy.js'));
  }

  /** Runs lines in cmd, and returns what they print. That goes through a file, as Node cannot use wine's pipes. */
  batch(...lines: string[]) {
    scratch({ 'lines.bat': ['@echo off', ...lines, ''].join('\r\n') }, this.folder);
    this.call('wine', 'cmd', '/c', 'lines.bat >printed.txt 2>&1');
    return readFileSync(join(this.folder, 'printed.txt'), 'utf8').replaceAll('\r', '');
  }

  /**
   * Runs lines in a console, which has Windows' keys and code pages. wine's console does not act on escape sequences,
   * so the emulator gets a copy of what Node has written to it, and answers through the console.
   */
  console(...lines: string[]) {
    const screenCopy = join(this.folder, 'screen.txt');
    scratch({ 'screen.txt': '', 'console.bat': ['@echo off', ...lines, ''].join('\r\n') }, this.folder);
    // Otherwise Ctrl+\ would be a signal to wine.
    return new Pty(['-c', 'stty -isig; exec wine cmd /c console.bat'], {
      command: '/bin/sh',
      home: this.folder,
      env: { ...this.env, NODE_OPTIONS: '-r ./screen-copy.js' },
      screenCopy,
    });
  }

  /** Ends all that runs on this machine, and on no other. */
  shutDown() {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env: this.env });
  }

  private call(command: string, ...words: string[]) {
    const { error } = spawnSync(command, words, { cwd: this.folder, env: this.env, stdio: 'ignore', timeout: 180_000 });
    if (error) throw error;
  }
}
