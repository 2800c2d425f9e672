import { phrase } from '../../../text/language';

export const CODE_PAGE = 'cp437';
export const FIELD_WIDTH = 320;

export const VEHICLES = [
  phrase('red car'),
  phrase('white car'),
  phrase('blue car'),
  phrase('lorry'),
  phrase('small car'),
];
export const FLOATS = [phrase('big log'), phrase('small log'), phrase('crocodile'), phrase('turtle')];
export const BIG_LOG = 0,
  SMALL_LOG = 1,
  CROCODILE = 2,
  TURTLE = 3;
export const VEHICLE_WIDTHS = [24, 24, 24, 44, 16];
export const FLOAT_WIDTHS = [92, 48, 64, 20];
/** Values of `extra`. */
export const DIVES = 1,
  BITES = 2;

/** A vehicle, or something in the river. */
export interface Mover {
  x: number;
  y: number;
  speed: number;
  item: number;
  extra: number;
}

export const SNAKES = ['snake1', 'snake2', 'snake3'] as const;
const SNAKE_FIELDS = ['speed', 'wieoft', 'anim_speed', 'art', 'pos'] as const;

/** In the order of the file, and spelt as in the manual. */
export const SETTING_NAMES = [
  'croco_auf',
  'croco_zu',
  'turtel_oben',
  'turtel_unten',
  'zeit_zaehler',
  'fliege_erlaubt',
  'zeit_fliege',
  'zeit_keine_fliege',
  'ali_erlaubt',
  'zeit_ali',
  'zeit_keine_ali',
  'frog_girl',
  'level_breite_fluss',
  'level_breite_strasse',
  'frog_appearence',
  ...SNAKES.flatMap((snake) => SNAKE_FIELDS.map((field) => `${snake}_${field}` as const)),
  'otter_allow',
  'otter_wann',
] as const;
export type SettingName = (typeof SETTING_NAMES)[number];
export type Settings = Record<SettingName, number>;

export interface Level {
  /** Of its file, without the ending. */
  name: string;
  /** What the player is told that it is called. */
  title: string;
  /** Each in the order of the file, which is what the girl's and the snakes' numbers count in. */
  lanes: Mover[][];
  rivers: Mover[][];
  settings: Settings;
}
