/** A puzzle that teaches one technique. */
export interface Drill {
  id: string;
  /** In the order in which they come. */
  pieces: string;
  /** Any play passes that clears so many rows, with so much attack. */
  rows: number;
  attack: number;
  /** The floor of the well, where `*` is filled. Letters show a solution, with capitals for the second piece of a kind. */
  picture: string;
}

export const DRILLS: Drill[] = [
  {
    id: 'tuck',
    pieces: 'OO',
    rows: 2,
    attack: 1,
    picture: `
      ****......
      **ooOO****
      **ooOO****
      *.********`,
  },
  {
    id: 't-single',
    pieces: 'T',
    rows: 1,
    attack: 2,
    picture: `
      **........
      *ttt******
      **t******.`,
  },
  {
    id: 't-double',
    pieces: 'T',
    rows: 2,
    attack: 4,
    picture: `
      **........
      *ttt******
      **t*******`,
  },
  {
    id: 'roof',
    pieces: 'LT',
    rows: 2,
    attack: 4,
    picture: `
      l.........
      l.........
      ll........
      *ttt******
      **t*******`,
  },
  {
    id: 'slot',
    pieces: 'OZT',
    rows: 2,
    attack: 4,
    picture: `
      zz........
      *zz.......
      **tttoo***
      ***t*oo***`,
  },
  {
    id: 'twist',
    pieces: 'S',
    rows: 2,
    attack: 1,
    picture: `
      ****ss****
      ***ss*****
      *******.**`,
  },
  {
    id: 'combo',
    pieces: 'JLSOJ',
    rows: 5,
    attack: 4,
    picture: `
      ******.JJJ
      ******oosJ
      ******ooss
      ******llls
      ******ljjj
      *********j`,
  },
  {
    id: 'perfect',
    pieces: 'ILJ',
    rows: 2,
    attack: 11,
    picture: `
      ****llljjj
      ****liiiij`,
  },
  {
    id: 'chain',
    pieces: 'TI',
    rows: 6,
    attack: 9,
    picture: `
      **........
      *ttt******
      **t*******
      **i*******
      **i*******
      **i*******
      **i*******
      *****.****`,
  },
  {
    id: 't-triple',
    pieces: 'T',
    rows: 3,
    attack: 6,
    picture: `
      **........
      *.........
      *t********
      *tt*******
      *t********`,
  },
  {
    id: 'tower',
    pieces: 'JT',
    rows: 3,
    attack: 6,
    picture: `
      jj........
      j.........
      jt********
      *tt*******
      *t********`,
  },
  {
    id: 'fractal',
    pieces: 'TT',
    rows: 4,
    attack: 9,
    picture: `
      **........
      *ttt******
      **t*******
      *TTT******
      **T*******`,
  },
  {
    id: 'finish',
    pieces: 'JTI',
    rows: 4,
    attack: 11,
    picture: `
      ***iiii***
      ***ttt****
      ***jt*****
      ***jjj****`,
  },
  {
    id: 'cannon',
    pieces: 'TT',
    rows: 5,
    attack: 11,
    picture: `
      ..**......
      ...*******
      **T*******
      *TT*******
      *ttt******
      **t*******
      **T*******`,
  },
  {
    id: 'tki',
    pieces: 'ILOSZJT',
    rows: 2,
    attack: 4,
    picture: `
      ...jjj....
      l..zzjs...
      ltttzzssoo
      lltiiiisoo`,
  },
  {
    id: 'pco',
    pieces: 'JOLIZTSJTI',
    rows: 4,
    attack: 11,
    picture: `
      lllIIIIssi
      looTTTssti
      jooJTzztti
      jjjJJJzzti`,
  },
];
