import type { Rect } from '../../core/geometry';
import { materialNamed } from '../../landscape/materials';
import { kindOfMap, type LandscapeMap } from '../../landscape/scenario/map';
import { errorsIn, type Pack } from '../../levels/packs';
import { named, plural, t } from '../../text/language';
import { shortened, wrapped } from '../../text/width';
import { drawBox, drawDesktop } from '../../video/boxes';
import { BLACK, GREY, LIGHT_RED, WHITE } from '../../video/colour';
import { dotsIn } from '../../video/dots';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import type { App } from '../ui/app';
import { Menu, type MenuItem } from '../ui/menu';
import { drawLegendLines } from './legend';
import { drawMap } from './map-picture';
import { RenderedMap } from './rendered-map';
import { Viewport } from './viewport';

/** A line of the list: a map, or a scenario that has errors. */
interface MapChoice {
  pack: Pack<LandscapeMap>;
  map?: LandscapeMap;
}

export interface MapListOptions {
  packs: Pack[];
  seed: number;
  /** It is selected at first. */
  current?: LandscapeMap;
  /** Whether the maps that only help a scenario's script are listed too. */
  hasHelpers?: boolean;
  choose(packIndex: number, map: LandscapeMap): void;
}

function labelOf({ pack, map }: MapChoice, isAlone: boolean): string {
  if (!map) return t('{name} (errors)', { name: pack.name });
  if (isAlone) return named(map.name);
  return map.isHelper ? `  ${map.name}` : named(map.title);
}

/** The picture of the selected map, which is rendered in the background. */
class Preview {
  private rendered?: RenderedMap;
  private cancel?: Cancel;

  constructor(
    private readonly app: App,
    private readonly seed: number,
  ) {}

  draw(frame: Frame, box: Rect, { pack, map }: MapChoice): void {
    const legendLines = frame.look.kind === 'text' ? 2 : 1;
    const area = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 3 - legendLines };
    const middle = box.x + box.width / 2;
    drawBox(frame, box, named(map?.title ?? pack.name), BLACK);
    if (map && map !== this.rendered?.map) this.start(map);
    const error = map ? this.rendered!.error : errorsIn(pack)[0];
    const lines = error ? wrapped(error, area.width - 2).slice(0, area.height) : [];
    lines.forEach((line, index) => frame.text(area.x + 1, area.y + index, line, { fg: LIGHT_RED }));
    if (!map || error) return;
    const viewport = new Viewport(map.size);
    viewport.resize(dotsIn(area));
    drawMap(frame, area, this.rendered!, viewport);
    const facts = `${named(pack.name)}: ${map.size.width}x${map.size.height}, ${named(kindOfMap(map))}`;
    frame.centred(area.y + area.height, shortened(facts, area.width), { fg: WHITE }, middle);
    if (frame.look.kind === 'text')
      return drawLegendLines(frame, { ...area, y: area.y + area.height + 1, height: legendLines }, this.rendered!);
    frame.centred(
      area.y + area.height + 1,
      shortened(
        map.materials.map((name) => named(materialNamed(name, map.ground.materials).name)).join(', '),
        area.width,
      ),
      { fg: GREY },
      middle,
    );
  }

  stop(): void {
    this.cancel?.();
  }

  private start(map: LandscapeMap): void {
    this.stop();
    this.rendered = new RenderedMap(map, this.seed);
    this.cancel = this.rendered.renderIn(this.app);
  }
}

/** Lists maps beside a preview of the selected one. */
export function showMapList(app: App, { packs, seed, current, hasHelpers, choose }: MapListOptions): void {
  const choices = (packs as Pack<LandscapeMap>[]).flatMap((pack): MapChoice[] => {
    if (errorsIn(pack).length) return [{ pack }];
    const [own, helpers] = [false, true].map((helps) =>
      pack.levels.filter(({ isHelper = false }) => isHelper === helps),
    );
    const maps = packs.length > 1 ? [...own, ...(hasHelpers ? helpers : [])] : pack.levels;
    return maps.map((map) => ({ pack, map }));
  });
  const preview = new Preview(app, seed);
  const items = choices.map((choice): MenuItem => ({
    label: labelOf(choice, packs.length === 1),
    run() {
      if (!choice.map) return;
      app.close(menu);
      choose(packs.indexOf(choice.pack), choice.map);
    },
  }));
  const backdrop = (frame: Frame, selected: number): Rect => {
    const list = { x: 1, y: 1, width: Math.max(28, frame.width >> 2), height: frame.height - 3 };
    drawDesktop(frame);
    preview.draw(frame, { ...list, x: list.width + 3, width: frame.width - list.width - 5 }, choices[selected]);
    return list;
  };
  const title = packs.length > 1 ? plural('{count} scenario', '{count} scenarios', packs.length) : t('Maps');
  const menu = new Menu(app, { title, items: () => items, backdrop, closed: () => preview.stop() });
  menu.selected = Math.max(
    0,
    choices.findIndex(({ map }) => map !== undefined && (!current || map === current)),
  );
  app.push(menu);
}
