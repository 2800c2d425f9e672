import type { Sound, TitleTune } from '../engine/sounds';

export interface Tune {
  /** Notes such as `C#5:120`, each with its length in ms. `-` is a rest. */
  notes: string;
  /** Like the PC speaker we play one thing at a time, and a tune does not cut one of a higher rank short. */
  rank: number;
}

/** From this rank on, a tune is worth ringing the bell for where there is no player. */
export const BELL_RANK = 1;

/** A title tune gives way to any other sound. */
const title = (...phrases: string[]): Tune => ({ rank: 0, notes: phrases.join(' ') });

const TITLE_TUNES: Record<TitleTune, Tune> = {
  'tetris-title': title(
    'D4:160 F4:160 A4:320 G4:160 F4:160 E4:320 C#4:160 E4:160 G4:320 F4:160 E4:160 D4:320',
    'F4:160 A4:160 D5:320 C5:160 A#4:160 A4:160 G4:160 A4:160 -:40 A3:280 D4:480',
  ),
  'duplix-title': title(
    'G4:130 G5:130 A#4:130 A#5:130 D5:260 -:30 D4:230 C5:130 C4:130 A4:130 A3:130 F#4:260 -:30 F#5:230',
    'G4:130 D5:130 A4:130 D5:130 A#4:130 D5:130 F#4:130 D5:130 G4:200 -:60 G5:400',
  ),
  'quappe-title': title(
    'G3:90 -:70 E4:160 -:160 G3:90 -:70 F4:160 -:160 E4:160 D4:160 C4:160 A4:160 G4:320 -:160',
    'A4:110 C5:210 G4:110 C5:210 F4:160 D4:160 B3:160 D4:160 C4:160 -:160 C3:60 D#3:60 C3:120',
  ),
  'spacemission-title': title(
    'E3:110 B3:110 E4:110 F#4:110 G4:440 C3:110 G3:110 C4:110 E4:110 A4:440',
    'D3:110 A3:110 D4:110 F#4:110 B4:330 A4:110 B4:110 D5:110 -:30 D5:190 E5:660',
  ),
  'rushhour-title': title(
    'F4:90 -:40 F4:90 -:170 A4:130 C5:130 D5:260 C5:130 G#4:130 A4:130 F4:260 -:130',
    'G4:90 -:40 G4:90 -:170 A#4:130 D5:130 E5:260 C5:130 D5:130 E5:130 F5:120 -:60 F5:320',
  ),
  'digger-title': title(
    'A2:280 -:40 E3:140 -:20 E3:160 A3:320 G3:160 E3:160 D3:280 -:40 F3:160 D3:160 E3:480 -:160',
    'C3:160 E3:160 A3:160 C4:160 B3:320 G#3:320 A3:200 -:120 A2:480',
  ),
};

export const TUNES: Record<Sound, Tune> = {
  ...TITLE_TUNES,
  'high-beep': { rank: 1, notes: 'A6:70' },
  'low-beep': { rank: 2, notes: 'A3:140' },
  drop: { rank: 1, notes: 'G4:12 D4:12 G3:12 D3:24' },
  spin: { rank: 2, notes: 'D5:30 A5:30 F5:30 C6:30 A5:30 E6:80' },
  'four-rows': { rank: 2, notes: 'A5:45 C#6:45 E6:45 A6:45 E6:45 A6:120' },
  garbage: { rank: 1, notes: 'C2:40 D#2:40 F#2:40 A2:60' },
  hop: { rank: 0, notes: 'E5:15 A5:20' },
  splash: { rank: 2, notes: 'C6:20 F5:20 A5:20 D5:25 F#5:25 A4:30 -:40 D4:30 G4:30 -:60 E4:30 A4:30' },
  croak: { rank: 2, notes: 'E3:25 G3:25 E3:25 B3:60 -:70 G3:25 B3:25 G3:25 E4:110' },
  siren: { rank: 2, notes: 'D5:160 G#4:160 D5:160 G#4:160 D5:160 G#4:240' },
  lance: { rank: 0, notes: 'B6:10 E6:10 B5:12 E5:16' },
  seeker: { rank: 0, notes: 'D3:12 A3:12 E4:14' },
  salvo: { rank: 1, notes: 'E3:20 B3:20 E4:20 B4:20 E5:20 B5:25 E6:30 B4:40 E3:70' },
  hit: { rank: 0, notes: 'G3:8 C3:10' },
  clank: { rank: 0, notes: 'F7:6 B6:8' },
  zap: { rank: 0, notes: 'G#4:12 D4:16' },
  gem: { rank: 0, notes: 'E6:18 B6:28' },
  charge: { rank: 1, notes: 'A3:50 C4:50 D#4:50 F#4:50 A4:50 C5:50' },
  ray: { rank: 1, notes: 'D#3:30 A5:20 D#3:30 A5:20 D#3:30 A5:20 D#3:60' },
  chain: { rank: 1, notes: 'G5:30 D6:50' },
  formation: { rank: 1, notes: 'C6:30 E6:30 G6:30 C7:60' },
  shield: { rank: 2, notes: 'E6:25 A#5:25 E5:25 A#4:70' },
  'power-up': { rank: 2, notes: 'D5:35 F#5:35 A5:35 D6:35 A5:35 D6:90' },
  bomb: { rank: 2, notes: 'A5:20 A4:25 D4:30 A2:40 F2:50 C2:60 G1:80 C2:60 E1:220' },
  homecoming: {
    rank: 2,
    notes: 'E4:220 B4:220 E5:440 F#5:220 G#5:220 A5:440 G#5:220 F#5:220 B4:440 C#5:220 D#5:220 E5:220 -:60 E5:880',
  },
  relay: { rank: 0, notes: 'C6:8 -:20 G4:14' },
  horn: { rank: 0, notes: 'F#4:70 -:30 F#4:70' },
  horns: { rank: 2, notes: 'F#4:120 A#4:60 D4:140 -:30 G#4:90 C4:120 F#4:60 A#3:360' },
  rush: { rank: 1, notes: 'C5:90 F5:90 -:40 C5:90 F5:160' },
  bell: { rank: 1, notes: 'B5:60 -:140 B5:60 -:140 B5:60' },
  'ship-horn': { rank: 1, notes: 'A#2:260 -:60 A#2:420' },
  whistle: { rank: 1, notes: 'A6:25 B6:25 A6:25 B6:25 A6:25 B6:25 A6:90' },
  'roll-low': { rank: 0, notes: 'F5:25 A5:35' },
  'roll-middle': { rank: 0, notes: 'A5:25 C6:35' },
  'roll-high': { rank: 0, notes: 'C6:25 F6:35' },
  'green-wave': { rank: 2, notes: 'F5:60 A5:60 C6:60 F6:60 E6:60 F6:60 A6:200' },
  spade: { rank: 0, notes: 'A2:10 D3:10 F2:16' },
  fuse: { rank: 0, notes: 'C7:10 -:40 D7:10 -:40 B6:10 -:40 D7:10 -:40 C7:10' },
  boom: { rank: 1, notes: 'G2:25 C2:25 F2:30 A1:35 D2:40 F1:60 A1:50 D1:140' },
  creak: { rank: 1, notes: 'D#3:12 -:25 E3:12 -:20 D3:12 -:15 F3:12 -:10 F#3:12' },
  thud: { rank: 0, notes: 'E2:25 A1:45' },
  hiss: { rank: 1, notes: 'A6:8 D7:8 G#6:8 E7:8 A6:8 D#7:8 G6:8 D7:8' },
  whack: { rank: 1, notes: 'E6:12 A4:15 C#4:30' },
  coins: { rank: 1, notes: 'B6:30 -:15 E7:30 -:15 C#7:30 -:15 G#7:70' },
  rumble: { rank: 0, notes: 'C2:30 D2:30 C2:30 E2:30 C2:30' },
  sizzle: { rank: 0, notes: 'E7:6 -:10 B6:6 -:14 F7:6 -:18 C7:6 -:26 D7:6' },
  flame: { rank: 0, notes: 'F2:14 C3:14 G2:14 E3:14 A3:24' },
  screech: { rank: 1, notes: 'G7:20 -:20 A7:20 -:20 C8:40' },
  giggle: { rank: 2, notes: 'A6:35 -:25 G6:35 -:25 F6:35 -:25 A6:35 E6:70' },
  quake: { rank: 2, notes: 'D1:70 G1:50 E1:70 A1:50 D1:70 F1:60 C1:160' },
  roar: { rank: 2, notes: 'A1:50 C2:50 F2:60 G#2:140 F2:60 D2:70 G#1:180' },
  shot: { rank: 0, notes: 'B6:8 F6:8 B5:10' },
  blast: { rank: 0, notes: 'C3:15 G2:15 D#3:15 D2:20 A2:20 C2:40' },
  pickup: { rank: 1, notes: 'E6:40 B6:40 E7:70' },
  goal: { rank: 2, notes: 'C5:70 F5:70 A5:70 C6:140' },
  hurt: { rank: 2, notes: 'F4:50 D4:50 G#3:60 F3:70 B2:180' },
  fanfare: {
    rank: 3,
    notes:
      'D5:110 -:20 D5:110 G5:260 D5:130 G5:130 B5:260 A5:130 B5:130 C6:130 A5:130 F#5:130 A5:130 D6:260 -:40 D6:110 G6:600',
  },
  march: {
    rank: 3,
    notes:
      'E4:450 -:50 B3:330 -:40 B3:130 C4:450 -:50 A3:450 -:50 G3:330 A3:170 B3:330 G3:170 F#3:450 -:50 D#3:250 F#3:250 E3:900',
  },
};
