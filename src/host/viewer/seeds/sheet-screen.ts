import { contains } from '../../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import type { LandscapeMap } from '../../../landscape/scenario/map';
import { named, phrase, t, translated } from '../../../text/language';
import type { Frame } from '../../../video/frame';
import type { App } from '../../ui/app';
import { ask } from '../../ui/dialogs';
import { HELP_KEYS, showHelp, type KeyRow } from '../../ui/help';
import { barItem } from '../../ui/key-bar';
import { drawErrorStrip, drawToast } from '../../ui/notices';
import type { BarItem, Screen } from '../../ui/screen';
import { sheetLayout } from './layout';
import { materialOf, sorted, type Order } from './order';
import { materialAt } from './share-table';
import { drawSheet, pageOf, pageStart, type Sheet } from './sheet-view';
import { MOST_SEEDS, SEEDS_AT_ONCE, Survey } from './survey';

/** The viewer beneath the sheet, whose files may change. */
export interface SheetOwner {
  map(): LandscapeMap;
  errors(): string[];
  open(seed: number): void;
}

const KEYS: KeyRow[] = [
  [phrase('←↑↓→ Click'), phrase('Choose a variant')],
  [phrase('Enter Click'), phrase('Open it')],
  [phrase('PgDn PgUp N P'), phrase('Turn the page')],
  ['+ - 0', phrase('Larger, smaller maps')],
  ['M', phrase('More variants')],
  ['Tab', phrase('Next with a !')],
  ['S', phrase('Sort')],
  ['R', phrase('Reverse the order')],
];
const HELP = [
  phrase(
    "Shows many variants of the map, as chance makes them. --seed takes the number of one. The table has each material's lowest, middle and highest share over all of them, and a click on a material sorts by it. Paging past the end adds more variants.",
  ),
  phrase(
    'A variant stands out, and gets a !, if it lacks a material that most variants have, has one that few have, or has far less (↓) or far more (↑) of one than is usual. The lines below the sheet say why.',
  ),
];

/** One map with many seeds, side by side. It keeps them while it is closed. */
export class SheetScreen implements Screen {
  private survey: Survey;
  private order: Order = { by: 'seed' };
  private selected = 0;
  private zoom = 0;
  /** Shown until the next key. */
  private news?: string;

  constructor(
    private readonly app: App,
    private readonly owner: SheetOwner,
    firstSeed: number,
  ) {
    this.survey = new Survey(app, owner.map(), firstSeed);
  }

  private get sheet(): Sheet {
    const { survey, order, selected } = this;
    return {
      survey,
      order,
      selected,
      entries: sorted(survey, order),
      layout: sheetLayout(this.app.room, survey.map.size, this.zoom),
    };
  }

  has(seed: number): boolean {
    return this.survey.entries.some((entry) => entry.seed === seed);
  }

  open(seed: number): void {
    this.selected = this.sheet.entries.findIndex((entry) => entry.seed === seed);
    this.app.push(this);
    this.renderPageFirst();
    // This also tries again after a fault.
    this.survey.resume();
  }

  /** Starts over with the same seeds if the map has changed. */
  followMap(): void {
    const { survey, app } = this;
    const map = this.owner.map();
    if (map === survey.map) return;
    survey.pause();
    this.survey = new Survey(app, map, survey.firstSeed, Math.max(SEEDS_AT_ONCE, survey.entries.length));
    this.select(this.selected);
  }

  bar(): BarItem[] {
    const { isAllAlike, map } = this.survey;
    const zoom = { keys: '+-', key: '+', text: t('Zoom') };
    const choosing = [barItem('enter', t('Open')), barItem('s', t('Sort')), barItem('tab', t('Next !'))];
    return [
      ...(isAllAlike ? [] : [...choosing, barItem('n', t('Page')), zoom]),
      ...(map.painting ? [] : [barItem('m', t('More'))]),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  draw(frame: Frame): void {
    drawSheet(frame, this.sheet);
    if (this.news) drawToast(frame, this.news, frame.height - 4);
    drawErrorStrip(frame, this.owner.errors());
  }

  key({ name }: KeyEvent): void {
    const { app, selected } = this;
    const { columns } = this.sheet.layout;
    this.news = undefined;
    if (name === 'escape' || name === 'v') app.close(this);
    else if (HELP_KEYS.includes(name)) showHelp(app, t('Variants'), HELP.map(translated), { [t('Keys')]: KEYS });
    else if (name === 'enter') this.openSelected();
    else if (name === 'm') this.addSeeds();
    else if (this.survey.isAllAlike) return;
    else if (name === 'left' || name === '4') this.select(selected - 1);
    else if (name === 'right' || name === '6') this.select(selected + 1);
    else if (name === 'up' || name === '8') this.select(selected < columns ? selected : selected - columns);
    else if (name === 'down' || name === '2') this.select(selected + columns);
    else if (name === 'home' || name === 'end') this.select(name === 'home' ? 0 : Infinity);
    else if (name === 'pagedown' || name === 'n') this.turnPage(1);
    else if (name === 'pageup' || name === 'p') this.turnPage(-1);
    else if (name === 'tab' || name === 'shift+tab') this.selectOdd(name === 'tab');
    else if (name === '+' || name === '=') this.zoomBy(1);
    else if (name === '-') this.zoomBy(-1);
    else if (name === '0') this.zoomBy(-Infinity);
    else if (name === 's') this.chooseOrder();
    else if (name === 'r') this.sort({ ...this.order, isReversed: !this.order.isReversed });
  }

  mouse(event: MouseEvent): void {
    const { sheet, survey, order } = this;
    if (survey.isAllAlike) return;
    if (event.kind.startsWith('wheel')) return this.turnPage(event.kind === 'wheel-up' ? -1 : 1);
    if (event.kind !== 'down') return;
    const material = materialAt(survey, sheet.layout.table, event, materialOf(order));
    if (material)
      return this.sort({ by: 'share', material, isReversed: material === materialOf(order) && !order.isReversed });
    const tile = sheet.layout.tiles.findIndex((each) => contains(each, event));
    if (tile < 0) return;
    if (pageStart(sheet) + tile === this.selected) this.openSelected();
    else this.select(pageStart(sheet) + tile);
  }

  closed(): void {
    this.survey.pause();
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, this.survey.entries.length - 1);
    this.renderPageFirst();
  }

  private renderPageFirst(): void {
    if (!this.app.shows(this) || this.survey.fault) return;
    this.survey.prefer(pageOf(this.sheet));
    this.survey.resume();
  }

  private zoomBy(step: number): void {
    const { mostZoom } = this.sheet.layout;
    this.zoom = clamp(Math.min(this.zoom, mostZoom) + step, 0, mostZoom);
    this.renderPageFirst();
  }

  private addSeeds(): void {
    if (this.survey.addSeeds() || this.survey.map.painting) return;
    this.news = t('A sheet holds {count} variants. For others, start with --seed.', { count: MOST_SEEDS });
  }

  private turnPage(step: number): void {
    const { sheet } = this;
    const { length } = sheet.layout.tiles;
    const start = pageStart(sheet) + step * length;
    if (step > 0 && start + length > sheet.entries.length) this.addSeeds();
    if (start >= 0) this.select(this.selected + step * length);
  }

  private selectOdd(isForward: boolean): void {
    const odd = this.sheet.entries.flatMap((entry, index) => (this.survey.oddnessOf(entry) ? [index] : []));
    if (!odd.length) this.news = t('No variant stands out.');
    else if (isForward) this.select(odd.find((index) => index > this.selected) ?? odd[0]);
    else this.select(odd.findLast((index) => index < this.selected) ?? odd.at(-1)!);
  }

  private sort(order: Order): void {
    this.order = order;
    this.select(0);
  }

  private chooseOrder(): void {
    const byShare = this.survey.spreads.map(({ material: { name } }) => ({
      label: t('{name}, the least first', { name: named(name) }),
      run: () => this.sort({ by: 'share', material: name }),
    }));
    const items = [
      { label: t('The oddest first'), run: () => this.sort({ by: 'oddness' }) },
      { label: t('By variant'), run: () => this.sort({ by: 'seed' }) },
      ...byShare,
      { label: t('Cancel') },
    ];
    ask(this.app, { title: t('Sort'), width: 46 }, items, items.length - 1);
  }

  private openSelected(): void {
    const { seed } = this.sheet.entries[this.selected];
    this.app.close(this);
    this.owner.open(seed);
  }
}
