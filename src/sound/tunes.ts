import type { Sound } from '../engine/game';

export interface Tune {
  /** Notes such as `C#5:120`, each with its length in ms. `-` is a rest. */
  notes: string;
  /** Like the PC speaker we play one thing at a time, and a tune does not cut one of a higher rank short. */
  rank: number;
}

/** From this rank on, a tune is worth ringing the bell for where there is no player. */
export const BELL_RANK = 1;

export const TUNES: Record<Sound, Tune> = {
  'high-beep': { rank: 1, notes: 'A6:70' },
  'low-beep': { rank: 2, notes: 'A3:140' },
  drop: { rank: 1, notes: 'G4:12 D4:12 G3:12 D3:24' },
  blip: { rank: 0, notes: 'E5:15 A5:20' },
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
