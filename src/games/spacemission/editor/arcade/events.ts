import { t } from '../../../../text/language';
import type { EditorHost } from '../../../editing';
import { parseLevel } from '../../format/format';
import { eventLine } from '../../format/script-lines';
import { eventsForUnits } from '../../rules/arcade/conversion';
import type { Script, ScriptEvent } from '../../rules/arcade/script';
import { byPosition, type Level } from '../../rules/level';
import { sketchOf, type Sketch } from '../overview/sketch';
import { eventsIn, withChangedEvent, withEvents, withOpening, withSetting, type Setting } from './document';
import { handlesOf, type Handle } from './handles';

const NO_SCRIPT: Script = { hasUnits: true, power: 0, tip: '', events: [] };

/** A level's arcade lines as they stand, and the changes to them. After a change there is a new one. */
export class EventList {
  readonly script: Script;
  /** From left to right. */
  readonly handles: Handle[];
  /** What the level's units become, if they come too. */
  readonly converted: ScriptEvent[];
  readonly sketch: Sketch;

  constructor(
    private readonly host: EditorHost,
    readonly level: Level,
  ) {
    this.script = level.arcade ?? NO_SCRIPT;
    const listed = level.arcade ? eventsIn(host.file.text) : [];
    this.handles = listed.flatMap(handlesOf).sort((a, b) => byPosition(a.place, b.place));
    this.converted = this.script.hasUnits ? eventsForUnits(level.enemies, this.script.events) : [];
    this.sketch = sketchOf([...this.converted, ...this.script.events]);
  }

  /** Returns its line, unless it is refused. */
  add(event: ScriptEvent): number | undefined {
    const { text, line } = withEvents(this.opened(), [{ event }]);
    return this.commit(text) ? line : undefined;
  }

  change({ line, event: before }: Handle, event: ScriptEvent): void {
    if (eventLine(event) !== eventLine(before)) this.commit(withChangedEvent(this.opened(), line, event));
  }

  remove({ line }: Handle): void {
    this.commit(withChangedEvent(this.opened(), line));
  }

  set(setting: Setting, value: string | number): void {
    const { tip, power, hasUnits } = this.script;
    const before = { tip, power, units: hasUnits ? 'on' : 'off' }[setting];
    if (value !== before) this.commit(withSetting(this.opened(), setting, value));
  }

  private opened(): string {
    const { text } = this.host.file;
    return this.level.arcade ? text : withOpening(text);
  }

  /** The opening line may bring faulty comments to life, and a level may be full. */
  private commit(text: string): boolean {
    const error = parseLevel({ ...this.host.file, text }).diagnostics.find(({ severity }) => severity === 'error');
    if (error)
      this.host.tell(
        t('Arcade|#layer'),
        `${t('Mend this first: {message}', { message: error.message })}\n${error.quote}`,
      );
    else this.host.change(text);
    return !error;
  }
}
