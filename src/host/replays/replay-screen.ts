import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { Playback, type Timeline } from '../../engine/replay';
import type { Run } from '../../engine/run';
import type { Sound } from '../../engine/sounds';
import { decimal, phrase, t, translated } from '../../text/language';
import { minutesAndSeconds } from '../../text/phrases';
import { padToWidest } from '../../text/width';
import { LIGHT_CYAN, MAGENTA, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawGauge, drawStatusLine } from '../../video/status';
import { LocalMatch } from '../play/local-match';
import { PlayScreen } from '../play/play-screen';
import { taskItems } from '../play/task-words';
import { RunScreen } from '../run/run-screen';
import type { RunSource } from '../run/run-source';
import type { Session } from '../session/session';
import { goBack } from '../ui/go-back';
import { HELP_KEYS, showHelp, type KeyRow } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_SECONDS = 10;
/** A setback is shown from this long before it. */
const LEAD_SECONDS = 3;
/** The bar lies over the game, so it goes this long after the last key. */
const BAR_MS = 2500;
const KEYS: KeyRow[] = [
  [phrase('Space'), phrase('Pause, go on')],
  [', .', phrase('One step back, on')],
  ['+ - ↑↓', phrase('Faster, slower')],
  ['←→', phrase('Ten seconds')],
  [phrase('0-9 Click'), phrase('Go to a tenth, or there')],
  [phrase('Home End'), phrase('Start, end')],
  ['T', phrase('Take over from here')],
];
const SETBACK_KEY: KeyRow = ['J', phrase('Next mishap')];
const HELP = phrase(
  'A replay plays a run again through the rules. You can take over at any moment, but such a run enters no list.',
);

/** A playback that can be paused. */
class ReplaySource extends Playback implements RunSource {
  isPaused = false;

  get shown(): Run {
    return this.run;
  }

  get canStep(): boolean {
    return !this.isPaused && !this.isAtEnd;
  }

  override step(): boolean {
    super.step();
    return true;
  }

  takeSounds(): Sound[] {
    return this.run.takeSounds();
  }
}

/** The controls of a video, for a replay. */
export class ReplayScreen extends RunScreen<ReplaySource> {
  private barUntil = this.app.now() + BAR_MS;
  private seekBar: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `setbacks` are the ticks at which a bot has come to grief. */
  constructor(
    session: Session,
    private readonly timeline: Timeline,
    private readonly setbacks: number[] = [],
  ) {
    super(session, new ReplaySource(session.module.game, timeline));
  }

  private get status(): 'ended' | 'paused' | 'playing' {
    if (this.source.isAtEnd) return 'ended';
    return this.source.isPaused ? 'paused' : 'playing';
  }

  private get keyRows(): KeyRow[] {
    return this.setbacks.length ? [...KEYS, SETBACK_KEY] : KEYS;
  }

  bar(): BarItem[] {
    const { speed } = this.clock;
    const [play, pause] = [t('Play|#a replay'), t('Pause')];
    return [
      ...taskItems(this.session.module, this.run).slice(0, 1),
      barItem('space', padToWidest(this.source.canStep ? pause : play, [play, pause])),
      { keys: '←→', text: t('Seek'), key: 'right' },
      { keys: '+-', text: `${decimal(speed, speed < 1 ? 2 : 0)}x`, key: '+' },
      ...(this.setbacks.length ? [barItem('j', t('Next mishap'))] : []),
      barItem('t', t('Take over')),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  override draw(frame: Frame): void {
    const { run } = this;
    super.draw(frame);
    if (this.source.canStep && this.app.now() >= this.barUntil) return;
    const line = frame.height - 2;
    const [now, length] = [run.ticks, this.timeline.ticks].map((ticks) =>
      minutesAndSeconds(ticks / run.game.ticksPerSecond),
    );
    const labels = { ended: t('End'), paused: t('Paused'), playing: t('Replay') };
    const word = padToWidest(labels[this.status], Object.values(labels));
    drawStatusLine(frame, line, this.app.adapter.look.colours);
    const x = frame.text(1, line, `${word} ${now.padStart(length.length)}/${length} `, { fg: YELLOW });
    this.seekBar = { x, y: line, width: frame.width - x - 1, height: 1 };
    drawGauge(frame, x, line, this.seekBar.width, run.ticks / (this.timeline.ticks || 1), LIGHT_CYAN);
    for (const ticks of this.setbacks) {
      const column = x + Math.floor(((this.seekBar.width - 1) * ticks) / this.timeline.ticks);
      frame.text(column, line, 'X', { fg: WHITE, bg: MAGENTA });
    }
  }

  update(now: number): number | undefined {
    this.isSilent = this.clock.speed !== 1;
    return this.advance(now);
  }

  override key({ name }: KeyEvent): void {
    const { ticks, game } = this.run;
    const jump = JUMP_SECONDS * game.ticksPerSecond;
    const targets: Record<string, number> = { left: ticks - jump, right: ticks + jump, home: 0, end: Infinity };
    this.barUntil = this.app.now() + BAR_MS;
    if (name in targets) this.seek(targets[name]);
    else if (/^\d$/.test(name)) this.seek(Math.round((Number(name) * this.timeline.ticks) / 10));
    else if (name === ',' || name === '.') {
      this.source.isPaused = true;
      this.seek(ticks + (name === '.' ? 1 : -1));
    } else if (['+', '=', 'up'].includes(name)) this.changeSpeed(1);
    else if (['-', 'down'].includes(name)) this.changeSpeed(-1);
    else if (name === 'space' || name === 'f10') this.togglePause();
    else if (name === 'j') this.seekSetback();
    else if (name === 't') this.takeOver();
    else if (HELP_KEYS.includes(name))
      showHelp(this.app, t('Replay'), [translated(HELP)], { [t('Keys')]: this.keyRows });
    else if (name === 'escape') goBack(this.app, this);
  }

  mouse(event: MouseEvent): void {
    const { seekBar } = this;
    this.barUntil = this.app.now() + BAR_MS;
    if (!['down', 'drag'].includes(event.kind) || !contains(seekBar, event)) return;
    this.seek(Math.round(((event.x - seekBar.x) * this.timeline.ticks) / (seekBar.width - 1)));
  }

  override hidden(): void {
    this.source.isPaused = true;
  }

  private changeSpeed(steps: number): void {
    const { clock } = this;
    clock.speed = SPEEDS[SPEEDS.indexOf(clock.speed) + steps] ?? clock.speed;
    clock.stop();
  }

  private togglePause(): void {
    const { isAtEnd, isPaused } = this.source;
    if (isAtEnd) this.seek(0);
    this.source.isPaused = !isAtEnd && !isPaused;
  }

  /** A view remembers what it has drawn, so a run that has been put back gets a new one. */
  private seek(ticks: number): void {
    const before = this.run;
    this.source.seek(ticks);
    if (this.run !== before) this.view = this.session.module.createView();
  }

  /** After the last comes the first. */
  private seekSetback(): void {
    const { ticks, game } = this.run;
    const starts = this.setbacks.map((setback) => setback - LEAD_SECONDS * game.ticksPerSecond);
    if (!starts.length) return;
    this.seek(starts.find((start) => start > ticks) ?? starts[0]);
    this.source.isPaused = false;
  }

  private takeOver(): void {
    if (this.run.isOver) return this.app.tell(t('Replay'), [t('The run is over here. Go back a little to take over.')]);
    this.source.isPaused = true;
    const options = {
      again: () => this.takeOver(),
      unranked: phrase('Taken over from a replay'),
      backTo: phrase('Replay'),
    };
    const screen = new PlayScreen(new LocalMatch(this.session, this.source.takenOver(), options));
    this.app.push(screen);
    screen.hidden();
  }
}
