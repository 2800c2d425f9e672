import type { MouseEvent } from '../../../core/input';
import { phrase, t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { BLACK, GREY, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { numberQuestion, type Editor, type EditorHost, type EditorModule, type TestLevel } from '../../editing';
import { CODE_PAGE, HEADER, parseLevel, writeLevel } from '../format/format';
import { GRID, type Level } from '../rules/level';
import { ArcadeLayer } from './arcade/layer';
import { tidied, withField } from './document';
import type { Layer, LayerName } from './layer';
import { LevelGrid } from './level-grid';
import { UnitsLayer } from './units-layer';
import { levelSet } from './level-set';
import { Viewport } from './viewport';

const WIDTHS = { lowest: 1, highest: 9_999_999 };

/** It shows one of two layers, which share the cursor. */
class LevelEditor implements Editor {
  private readonly viewport = new Viewport();
  readonly grid = new LevelGrid(this.viewport, this);
  layer: Layer;
  private readonly layers: Record<LayerName, Layer>;
  private level!: Level;
  /** The line of the frame that names the layers, and the column where their names end. */
  private tabs = { y: -1, end: 0 };

  constructor(private readonly host: EditorHost) {
    this.layers = { units: new UnitsLayer(host, this.viewport), arcade: new ArcadeLayer(host, this.viewport) };
    this.layer = this.layers.units;
  }

  showLayer(name: LayerName): void {
    if (name === this.layer.name) return;
    this.layer = this.layers[name];
    this.layer.show(this.level);
    this.showOverview(this.viewport.bands !== undefined);
  }

  textChanged(): void {
    this.level = parseLevel(this.host.file).levels[0];
    this.layer.show(this.level);
  }

  draw(frame: Frame): void {
    this.viewport.fit(frame, this.layer.sketch.columns);
    this.layer.draw(frame);
    this.drawTabs(frame);
  }

  key(name: string): void {
    const { host, level } = this;
    if (this.viewport.steer(name)) return;
    if (name === 'tab' || name === 'shift+tab') this.switchLayer();
    else if (name === 'z') this.showOverview(!this.viewport.bands);
    else if (name === 'o') this.askForX();
    else if (name === 'w')
      host.ask(numberQuestion(t('Width'), level.width, WIDTHS, (width) => this.setField('Width', String(width))));
    else if (name === 'n') this.askText(t('Name'), 'Name', level.name);
    else if (name === 'a') this.askText(t('Author'), 'Author', level.author);
    else this.layer.key(name);
  }

  mouse(event: MouseEvent): void {
    const { viewport } = this;
    if (event.kind.startsWith('wheel')) viewport.roll(event);
    else if (event.kind === 'down' && viewport.isOnRuler(event))
      viewport.moveTo({ ...viewport.cursor, x: viewport.placeAt(event).x });
    else if (event.kind === 'down' && event.y === this.tabs.y && event.x < this.tabs.end) this.switchLayer();
    else this.layer.mouse(event);
  }

  testLevel(isWhole?: boolean): TestLevel {
    const { name } = this.layer;
    const trial = this.layer.testLevel(isWhole);
    if ('problem' in trial) return trial;
    const inLayer = { reveal: () => this.showLayer(name), isHidden: () => this.layer.name !== name };
    return {
      ...trial,
      spotsIn: (state, occasion) => trial.spotsIn(state, occasion).map((spot) => ({ ...spot, ...inLayer })),
    };
  }

  private showOverview(isOn: boolean): void {
    this.viewport.showOverview(isOn, this.layer.sketch.columns);
  }

  private switchLayer(): void {
    this.showLayer(this.layer.name === 'units' ? 'arcade' : 'units');
  }

  private drawTabs(frame: Frame): void {
    const y = frame.height - 2;
    let x = frame.text(1, y, 'Tab ', { fg: WHITE });
    for (const [name, label] of Object.entries({ units: t('Units'), arcade: t('Arcade|#layer') }))
      x = frame.text(x, y, ` ${label} `, name === this.layer.name ? { fg: BLACK, bg: GREY } : { fg: GREY });
    this.tabs = { y, end: x };
    const hint = this.viewport.bands ? t('Z Back to the close view') : (this.layer.hint?.() ?? '');
    frame.text(frame.width - 1 - textWidth(hint), y, hint, { fg: GREY });
  }

  private askForX(): void {
    const { viewport } = this;
    const { x, y } = viewport.cursor;
    const goTo = (wanted: number): void => viewport.travelTo({ x: Math.round(wanted / GRID.width), y });
    this.host.ask(numberQuestion(t('Go to x'), x * GRID.width, { ...WIDTHS, lowest: 0 }, goTo));
  }

  private setField(keyword: 'Name' | 'Author' | 'Width', value: string): void {
    this.host.change(withField(this.host.file.text, keyword, value));
  }

  private askText(title: string, keyword: 'Name' | 'Author', initial: string): void {
    this.host.ask({ title, initial, accept: (answer) => this.setField(keyword, answer) });
  }
}

export const editor: EditorModule = {
  codePage: CODE_PAGE,
  blank: levelSet.fresh.text,
  open(file) {
    const report = parseLevel(file);
    if (!report.levels.length) return { refused: report };
    return file.text.trimStart().startsWith(HEADER)
      ? { text: tidied(file.text) }
      : {
          text: writeLevel(report.levels[0]),
          note: t('This level is in format 1.0, and will be saved in format 1.2.'),
        };
  },
  set: levelSet,
  create: (host) => new LevelEditor(host),
  hints: [[phrase('Space|#short'), phrase('Place')]],
  keys: [
    ['←↑↓→', phrase('Move the cursor')],
    ['< >', phrase('Five columns')],
    ['O', phrase('Go to x')],
    [phrase('PgUp PgDn'), phrase('Scroll')],
    [phrase('Home End'), phrase('Start, last unit')],
    [phrase('1 to 8'), phrase('Choose a type')],
    [phrase('Space'), phrase('Place a unit')],
    ['Enter M', phrase('Pick up, drop')],
    [phrase('Del X'), phrase('Delete')],
    ['+ - L', phrase('Lives')],
    ['N A W', phrase('Name, author, width')],
    [phrase('Click'), phrase('Place, or choose a type')],
    [phrase('Drag'), phrase('Move a unit')],
    [phrase('Right click'), phrase('Delete')],
    ['Tab', phrase('Units or arcade')],
    [phrase('1 to 7'), phrase('Arcade: choose a kind')],
    [phrase('E, click again'), phrase('Arcade: change')],
    ['C', phrase('Arcade: copy')],
    [', .', phrase('Arcade: previous, next')],
    ['+ - P', phrase('Arcade: size, path')],
    ['S', phrase('Arcade: tip, power, units')],
    ['F5 B', phrase('Arcade: from the cursor')],
  ],
};
