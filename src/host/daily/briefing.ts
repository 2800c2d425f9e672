import type { KeyEvent, MouseEvent } from '../../core/input';
import { t, translated } from '../../text/language';
import { wrapped } from '../../text/width';
import { drawCard } from '../../video/card';
import type { Frame } from '../../video/frame';
import type { App } from '../ui/app';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import type { Task } from './day';

const TEXT_WIDTH = 60;

/** Tells the twist and the goal, over the game, before its clock starts. */
export class Briefing implements Screen {
  readonly overlay = true;

  constructor(
    private readonly app: App,
    private readonly task: Task,
    private readonly run: { showHelp(): void; leave(): void; keys: string[] },
  ) {}

  bar(): BarItem[] {
    return [barItem('enter', t('Start')), barItem('f1', t('Help')), barItem('escape', t('Back'))];
  }

  draw(frame: Frame): void {
    const { entry, twist, goal } = this.task;
    drawCard(frame, {
      headline: translated(twist.name),
      title: t('Daily challenge: {name}', { name: entry.title }),
      lines: [...wrapped(translated(twist.rule), TEXT_WIDTH), '', `${goal}.`, '', ...this.run.keys],
      footer: t('Press Enter'),
    });
  }

  key({ name }: KeyEvent): void {
    if (HELP_KEYS.includes(name)) return this.run.showHelp();
    if (!['enter', 'space', 'escape'].includes(name)) return;
    this.app.close(this);
    if (name === 'escape') this.run.leave();
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.app.close(this);
  }
}
