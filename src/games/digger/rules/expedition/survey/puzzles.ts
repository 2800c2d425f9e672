/**
 * The plan of a shrine. In its rows, `X` is granite, `D` the door, `O` a boulder, `.` earth, `+` a shard in earth and
 * `_` open. The solution is a shortest one. Each needs a push, and defeats whoever always takes the nearest shard.
 */
export interface Puzzle {
  rows: string[];
  solution: string;
}

const puzzle = (picture: string, solution: string): Puzzle => ({ rows: picture.split(' '), solution });

/** By stage, the shortest first. */
export const PUZZLES: Puzzle[][] = [
  [
    puzzle('XXXDXXX X____OX XXO_..X X+._X+X XXXXXXX', 'dddllrurrrd'),
    puzzle('XXXXDXX X__O_XX XX_.X+X X+.___X XXXXXXX', 'dlddrrudllll'),
    puzzle('XXXDXXX XO__O_X X._X._X X+X__+X XXXXXXX', 'drddrluulldld'),
    puzzle('XXXXDXX X_O__OX X_.X_.X X+__X+X XXXXXXX', 'dllddlruurrdrd'),
    puzzle('XXXXDXX X_.O__X X__O._X X+X+_XX XXXXXXX', 'ddrlulllddurrd'),
  ],
  [
    puzzle('XXXXDXX XO____X X.__O_X X+X_.XX X__X_+X XXXXXXX', 'dldrddrlululld'),
    puzzle('XXDXXXX X__OO.X XX_.X_X X+X___X X____+X XXXXXXX', 'ddrddlludrrurrd'),
    puzzle('XXDXXXX X__XO_X X___._X XXOX_+X X_+__.X XXXXXXX', 'ddrrddlllruurrrd'),
    puzzle('XXXDXXX X___O_X X__O._X X_XX_.X X_+_X+X XXXXXXX', 'dlldddrluururrddrd'),
    puzzle('XXXDXXX XX__O+X X_X_._X X__O_XX X+X.__X XXXXXXX', 'ddrddlruurullddlld'),
  ],
  [
    puzzle('XXXXDXXX XX.+___X X___X_OX X__.O_.X X__X+X+X XXXXXXXX', 'dldduurrddldurrd'),
    puzzle('XXDXXXXX X___O__X XXX_.X+X X_+X_.XX X__+__.X XXXXXXXX', 'drdrddlludrruuurrd'),
    puzzle('XXXXXDXX X__O___X X+X.+..X XX__X_XX X+_O___X XXXXXXXX', 'dldldldrllrruuulld'),
    puzzle('XXXXDXXX X__O___X XX.O._XX X+X+_X+X X_____.X XXXXXXXX', 'dlrdddrrudllludllu'),
    puzzle('XXDXXXXX X+__.__X XO_X___X X._O.__X X+X+XX_X XXXXXXXX', 'dlrrrdduullddrdulld'),
  ],
  [
    puzzle('XXXDXXXX X_X____X X._.O__X XX__O.+X X+_X+X_X XXXXXXXX', 'ddrrdrlulldrdulldl'),
    puzzle('XXXXDXXX X__O_X.X XX_.___X X___O+_X X+X+X_.X XXXXXXXX', 'ddrdulldrulldldurrd'),
    puzzle('XXXXXDXX X__O__.X X__+.X_X X+X_X+XX X_O.___X XXXXXXXX', 'dldlddlrrrudlluulld'),
    puzzle('XXXXXDXX X+_O___X X._._XXX X.O_X+_X X+X____X XXXXXXXX', 'dllllddrlduurrddrru'),
    puzzle('XXXDXXXX X___.._X X_O+__XX X.O__XXX XX+X+__X XXXXXXXX', 'drddduuulllddrrudld'),
  ],
  [
    puzzle('XXDXXXXX XO___X_X XO+_O_.X X+_XX_XX X.___.+X XXXXXXXX', 'drdrllddrrrrluullldl'),
    puzzle('XXXDXXXX X______X XXO_O._X X_.+OXXX X+X_.+_X XXXXXXXX', 'drrdulldrlddrrlullld'),
    puzzle('XXXXDXXX X__O__XX X__..__X X___O.+X X+X+X_XX XXXXXXXX', 'drdrdlulldrulllddurrd'),
    puzzle('XXDXXXXX X___O__X XO+O._XX X._.XX+X X+X____X XXXXXXXX', 'drrdulldrddrrrudlllulld'),
    puzzle('XXXXXDXX X__.O_XX X___.__X XX__O._X X+_X+X+X XXXXXXXX', 'ddrdduulllrrdulldrdulldl'),
  ],
  [
    puzzle('XXDXXXXXX X__O___.X X+.OX___X X._.O__XX X_X_+X+_X XXXXXXXXX', 'dlddrudrlruurrrdddulld'),
    puzzle('XXXDXXXXX X___.O_XX X__._._.X X__XX_O_X X+_X+_.+X XXXXXXXXX', 'dlldddruurrurddrldlrrr'),
    puzzle('XXXXXXDXX X_X_____X X_..O+__X X.X_O_X_X X_+X+O._X XXXXXXXXX', 'drdddlruulldldrululllddr'),
    puzzle('XXXXDXXXX X._O____X X__+.X__X X_._O._XX X+X+X___X XXXXXXXXX', 'drrddlruulldldrulllddurrd'),
    puzzle('XXXXXDXXX X_+___O+X X.____..X X__O_X_XX X_X._O+XX XXXXXXXXX', 'dlllrrddldruurrddlluurrru'),
  ],
  [
    puzzle('XXXXDXXXX X__._O+_X X___+O..X X__O_.X_X X+XO+XX_X XXXXXXXXX', 'dllldddururrdlururrdldld'),
    puzzle('XXDXXXXXX X__O__+_X XX.+XO._X X+X__._XX X__.XO_+X XXXXXXXXX', 'drdddlludrrurrrlrlruudddr'),
    puzzle('XXDXXXXXX X___.+__X X.__O.__X XX_.O_O_X X+_X+X+XX XXXXXXXXX', 'ddddlruururrdlldurrdldurrd'),
    puzzle('XXXXXXDXX X___OO__X X.+.X.__X X+X___O.X XX_+X+X_X XXXXXXXXX', 'drddulldrulullddrrdullduulld'),
    puzzle('XXXXXXDXX X_X_O__.X X_X_+_O_X X+._O.X_X X__X+X.+X XXXXXXXXX', 'drddduuulldrlllrldllrrurrdld'),
  ],
  [
    puzzle('XXDXXXXXX X__X___.X X_._O+__X X_.XO_X_X X+_XOXOXX X___+_.+X XXXXXXXXX', 'dldddrdrrrlrlrluuruldddrrr'),
    puzzle('XXXXXDXXX X_OO____X XX..____X X___O+__X X+X+XX._X X.X___X+X XXXXXXXXX', 'drrddddulululldrululddldurrd'),
    puzzle('XXXXDXXXX X._._O._X X____+X+X X_O_X_O_X X_+_XX.XX XX.O__+_X XXXXXXXXX', 'dlddlddruuurrdrddllluuurrurrd'),
    puzzle('XXXDXXXXX X.O_._O_X X_X.XO+_X X__X_O_.X X.___X__X X_++X+_XX XXXXXXXXX', 'ddurrrddlldldlluuuurrrrrddddl'),
    puzzle('XXXXXDXXX X+__X___X X_OX_O__X X_._+.__X X_OX_OXXX X.+O_._+X XXXXXXXXX', 'drddllrlddrrrllululllrluuddddr'),
  ],
];
