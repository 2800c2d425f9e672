import type { Unit } from './tokens';

export const ALGORITHMS = [
  'solid',
  'random',
  'rndchecker',
  'checker',
  'bozo',
  'sin',
  'lines',
  'boxes',
  'rndall',
  'gradient',
  'mandel',
  'poly',
  'border',
  'script',
] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const NAME_ATTRIBUTES = ['mat', 'tex', 'algo', 'evalFn', 'drawFn'] as const;
export const NUMBER_ATTRIBUTES = [
  'x',
  'y',
  'wdt',
  'hgt',
  'ox',
  'oy',
  'a',
  'b',
  'zoomX',
  'zoomY',
  'turbulence',
  'lambda',
  'rotate',
  'seed',
  'sub',
  'invert',
  'loosebounds',
  'grp',
  'mask',
] as const;
export type Attribute = (typeof NAME_ATTRIBUTES)[number] | (typeof NUMBER_ATTRIBUTES)[number];

/** A name in `text`, or a number with its range already drawn. */
export interface Setting {
  text: string;
  value: number;
  unit?: Unit;
  at: number;
}

export type Operator = '&' | '|' | '^';

/** An object as it is written. It never changes once it is closed, so copies share their children. */
export interface Node {
  kind: 'map' | 'overlay' | 'point';
  name?: string;
  at: number;
  settings: Partial<Record<Attribute, Setting>>;
  children: Node[];
  /** The one that follows it. */
  operator?: Operator;
  /** Of the object and all below it: the objects, the layers, the layers that draw a seed, and the levels. */
  totals: { objects: number; layers: number; seeds: number; depth: number };
}

/** One `map` of a file. */
export interface MapStatement {
  node: Node;
  /** The generator's state before the map's seeds are drawn. */
  state: number;
  /** A later template has taken its name. */
  hidden: boolean;
}

/** A Landscape.txt, parsed with one seed. */
export interface Program {
  maps: MapStatement[];
  /** The generator's state after the whole file, where scripts go on. */
  state: number;
  /** The overlays at the top level that are never copied. */
  unusedTemplates: Node[];
}
