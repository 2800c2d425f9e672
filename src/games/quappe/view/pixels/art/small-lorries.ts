// In the inks of the small cars.

const PIECES = {
  cab: `
    c............
    c.455554.....
    c.4444444....
    c.3333333i...
    c.3ggggg3ii..
    c.3hhhhh3ii54
    c.33333334444
    u.3ww333333ll
    uu333333333ll
    uu222222222cc
    .............`,
  freight: `
    lllllllllllllllllllllllllllll
    YYYYYYYYYYYYYYYYYYYYYYYYYYYYY
    oyyyyyyyyyyyBBBBByyyBByyyyyyo
    oyoyoyyyyyBBwBBBBBBBByyyoyoyo
    oyoyoyyyyyBBBBBBBBBBByyyoyoyo
    oyyyyyyyyyyyBBBBByyyBByyyyyyo
    ooooooooooooooooooooooooooooo
    rnnnnnnnnnnnnnnnnnnnnnnnnnnnn
    .ttttttttttttttttttwwwwwwwttt
    ...................ccccccc...
    .............................`,
  tank: `
    ......uuu...........uuu......
    ..ddwwwwwwwwwwwwwwwwwwwwwdd..
    .dwwwwwwwwwwwwwwwwwwwwwwwwwd.
    ddddddddddddddYdddddddddddddd
    RRRRRRRRRRRRRYYYRRRRRRRRRRRRR
    qqqqqqqqqqqqqyyyqqqqqqqqqqqqq
    .cccccccccccccyccccccccccccc.
    r.eeeeeeeeeeeeeeeeeeeeeeeee..
    .ttttttttttttttttttwwwwwwwttt
    ...................ccccccc...
    .............................`,
  barrels: `
    ..llll...llll...llll...llll..
    .oYYYYn.oYYYYn.oYYYYn.oYYYYn.
    .yyooon.yyooon.yyooon.yyooon.
    .ddccee.ddccee.ddccee.ddccee.
    .yyooon.yyooon.yyooon.yyooon.
    45555555555555555555555555554
    33333332333333233333323333333
    r2222222222222222222222222222
    .ttttttttttttttttttwwwwwwwttt
    ...................ccccccc...
    .............................`,
};

export type Load = Exclude<keyof typeof PIECES, 'cab'>;

export function smallLorry(load: Load): string {
  const [back, front] = [PIECES[load], PIECES.cab].map((piece) => piece.trim().split(/\s+/));
  return back.map((row, y) => row + front[y]).join(' ');
}
