import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { Playback } from '../../engine/replay';
import { decimal, phrase, t, translated } from '../../text/language';
import { minutesAndSeconds } from '../../text/phrases';
import { evenly } from '../../text/width';
import { LIGHT_CYAN, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawGauge, drawStatusLine } from '../../video/status';
import type { OpenReplay } from '../../work/replays/opening';
import type { App } from '../app';
import { Clock } from '../play/clock';
import { PlayScreen } from '../play/play-screen';
import { RunPicture } from '../play/run-picture';
import type { Session } from '../play/session';
import { goBack } from '../ui/go-back';
import { HELP_KEYS, showHelp, type KeyRow } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_SECONDS = 10;
/** The bar lies over the game, so it goes this long after the last key. */
const BAR_MS = 2500;
/** Fast ticks make way for the keyboard after this long. */
const SLICE_MS = 40;
const KEYS: KeyRow[] = [
  [phrase('Space'), phrase('Pause, go on')],
  [', .', phrase('One step back, on')],
  ['+ - ↑↓', phrase('Faster, slower')],
  ['←→', phrase('Ten seconds')],
  [phrase('0-9 Click'), phrase('Go to a tenth, or there')],
  [phrase('Home End'), phrase('Start, end')],
  ['T', phrase('Take over from here')],
];
const HELP = phrase(
  'A replay plays a run again through the rules. You can take over at any moment, but such a run enters no list.',
);

/** Plays a replay, with the controls of a video. */
export class ReplayScreen implements Screen {
  private readonly app: App;
  private readonly playback: Playback;
  private picture!: RunPicture;
  private clock!: Clock;
  private speed = 1;
  private isPaused = false;
  private barUntil: number;
  private seekBar: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly session: Session,
    private readonly replay: OpenReplay,
  ) {
    this.app = session.app;
    this.playback = new Playback(session.module.game, replay.timeline);
    this.barUntil = this.app.now() + BAR_MS;
    this.setSpeed(1);
    this.seek(0);
  }

  private get isStill(): boolean {
    return this.isPaused || this.playback.isAtEnd;
  }

  private get ticksPerSecond(): number {
    return this.playback.run.game.ticksPerSecond;
  }

  bar(): BarItem[] {
    return [
      barItem('space', evenly(this.isStill ? 0 : 1, t('Play|#a replay'), t('Pause'))),
      { keys: '←→', text: t('Seek'), key: 'right' },
      { keys: '+-', text: `${decimal(this.speed, this.speed < 1 ? 2 : 0)}x`, key: '+' },
      barItem('t', t('Take over')),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  draw(frame: Frame): void {
    const { run, isAtEnd } = this.playback;
    this.picture.draw(frame);
    if (!this.isStill && this.app.now() >= this.barUntil) return;
    const line = frame.height - 2;
    const [now, length] = [run.ticks, this.replay.ticks].map((ticks) => minutesAndSeconds(ticks / this.ticksPerSecond));
    const word = evenly(isAtEnd ? 0 : 2 - Number(this.isPaused), t('End'), t('Paused'), t('Replay'));
    drawStatusLine(frame, line, this.app.adapter.colours);
    const x = frame.text(1, line, `${word} ${now.padStart(length.length)}/${length} `, { fg: YELLOW });
    this.seekBar = { x, y: line, width: frame.width - x - 1, height: 1 };
    drawGauge(frame, x, line, this.seekBar.width, run.ticks / (this.replay.ticks || 1), LIGHT_CYAN);
  }

  update(now: number): number | undefined {
    const { playback, app } = this;
    if (this.isStill) return void this.clock.stop();
    for (let due = this.clock.ticksDue(now); due > 0 && !playback.isAtEnd && app.now() < now + SLICE_MS; due--)
      playback.step();
    const sounds = new Set(playback.run.takeSounds());
    if (this.speed === 1) for (const sound of sounds) app.play(sound);
    return this.clock.wake;
  }

  key({ name }: KeyEvent): void {
    const { ticks } = this.playback.run;
    const jump = JUMP_SECONDS * this.ticksPerSecond;
    const targets: Record<string, number> = { left: ticks - jump, right: ticks + jump, home: 0, end: Infinity };
    this.barUntil = this.app.now() + BAR_MS;
    if (name in targets) this.seek(targets[name]);
    else if (/^\d$/.test(name)) this.seek(Math.round((Number(name) * this.replay.ticks) / 10));
    else if (name === ',' || name === '.') {
      this.isPaused = true;
      this.seek(ticks + (name === '.' ? 1 : -1));
    } else if (['+', '=', 'up'].includes(name)) this.setSpeed(SPEEDS.find((speed) => speed > this.speed) ?? this.speed);
    else if (['-', 'down'].includes(name)) this.setSpeed(SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed);
    else if (name === 'space' || name === 'f10') this.togglePause();
    else if (name === 't') this.takeOver();
    else if (HELP_KEYS.includes(name)) showHelp(this.app, t('Replay'), [translated(HELP)], { [t('Keys')]: KEYS });
    else if (name === 'escape') goBack(this.app, this);
  }

  mouse(event: MouseEvent): void {
    const { seekBar } = this;
    this.barUntil = this.app.now() + BAR_MS;
    if (!['down', 'drag'].includes(event.kind) || !contains(seekBar, event)) return;
    this.seek(Math.round(((event.x - seekBar.x) * this.replay.ticks) / (seekBar.width - 1)));
  }

  covered(): void {
    this.clock.stop();
  }

  hidden(): void {
    this.isPaused = true;
  }

  private setSpeed(speed: number): void {
    this.speed = speed;
    this.clock = new Clock(1000 / this.ticksPerSecond / speed);
  }

  private togglePause(): void {
    const { isAtEnd } = this.playback;
    if (isAtEnd) this.seek(0);
    this.isPaused = !isAtEnd && !this.isPaused;
  }

  /** A view remembers what it has drawn, so a run that has been put back gets a new one. */
  private seek(ticks: number): void {
    const before = this.playback.run;
    this.playback.seek(ticks);
    const { run } = this.playback;
    if (run !== before || !this.picture) this.picture = new RunPicture(this.session, { run });
  }

  private takeOver(): void {
    if (this.playback.run.isOver)
      return this.app.tell(t('Replay'), [t('The run is over here. Go back a little to take over.')]);
    this.isPaused = true;
    const options = {
      again: () => this.takeOver(),
      unranked: phrase('Taken over from a replay'),
      backTo: phrase('Replay'),
    };
    const screen = new PlayScreen(this.session, this.playback.takenOver(), options);
    this.app.push(screen);
    screen.hidden();
  }
}
