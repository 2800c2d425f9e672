import type { Control, KeySet } from '../../engine/controls';
import type { GameState } from '../../engine/game';
import type { Run } from '../../engine/run';
import type { Company, View, ViewContext } from '../../games/view';
import type { ScoreList } from '../../storage/score-lists';
import { keyLabel } from '../../text/key-names';
import { t } from '../../text/language';
import type { ColourMode } from '../../video/adapters';
import type { Frame } from '../../video/frame';
import { drawErrorStrip, drawToast } from '../ui/notices';
import { drawProgress } from '../ui/progress';
import { drawBanner } from './banner';
import type { Driver } from './driver';
import type { Session } from './session';

const TOAST_SECONDS = 2,
  LETTERS_A_SECOND = 15;

function keyFinder(controls: Control[]): ViewContext['keysFor'] {
  return (name, seat = 0) => {
    const control = controls.find(({ action }) => action.name === name && action.seat === seat);
    return control?.keys.map(keyLabel) ?? [];
  };
}

export function viewContextOf(
  { setup, loaded, ticks, log }: Run,
  controls: Control[],
  colours: ColourMode,
): ViewContext {
  return { setup, loaded, ticks, lastAction: log.at(-1), colours, keysFor: keyFinder(controls) };
}

/** Draws a run: the game's own view, and over it the banner, errors in watched files, progress and passing words. */
export class RunPicture {
  readonly view: View<GameState>;
  private keysFor: ViewContext['keysFor'];
  private readonly lists: ScoreList[];
  private readonly best?: number;
  private readonly bestIn = (list?: string): number | undefined =>
    this.lists.find(({ name }) => name === list)?.entries[0]?.score;
  private toast = { text: '', until: 0 };

  constructor(
    private readonly session: Session,
    private readonly driver: Pick<Driver, 'run' | 'loading'> & { company?: Company },
  ) {
    this.view = session.module.createView();
    this.keysFor = keyFinder(session.keySet(driver.run.setup.choices).controls);
    this.lists = session.scores.read().lists;
    this.best = this.bestIn(driver.run.results[0]?.list);
  }

  /** After the player has been at the settings. */
  useKeys({ controls }: KeySet): void {
    this.keysFor = keyFinder(controls);
  }

  /** For how many ticks the picture will stay as it is, unless a key is pressed. */
  get ticksAtRest(): number {
    const { app } = this.session;
    const { run } = this.driver;
    const isMoving = app.settings.option('banner') === 'on' || run.seconds < this.toast.until;
    return isMoving ? 0 : (this.view.ticksAtRest?.(run.state, run.ticks) ?? 0);
  }

  private context(isPaused: boolean): ViewContext {
    const { driver, keysFor, best, bestIn } = this;
    const { setup, loaded, ticks, log } = driver.run;
    const { colours } = this.session.app.adapter;
    return {
      setup,
      loaded,
      ticks,
      lastAction: log.at(-1),
      colours,
      keysFor,
      isPaused,
      company: driver.company,
      best,
      bestIn,
    };
  }

  draw(frame: Frame, isPaused = false): void {
    const { app, entry, packList } = this.session;
    const { run, loading } = this.driver;
    this.view.draw(run.state, frame, this.context(isPaused));
    if (app.settings.option('banner') === 'on') drawBanner(frame, entry.title, run.seconds, this.view.bannerLine);
    drawErrorStrip(frame, packList?.errors ?? []);
    if (loading) drawProgress(frame, t('Level {level}', { level: run.state.level }), loading);
    if (run.seconds < this.toast.until) drawToast(frame, this.toast.text, this.view.toastLine);
  }

  /** Shows a text for as long as it takes to read. */
  say(text?: string): void {
    if (!text) return;
    const seconds = Math.max(TOAST_SECONDS, text.length / LETTERS_A_SECOND);
    this.toast = { text, until: this.driver.run.seconds + seconds };
  }
}
