import type { GameEntry } from '../../games/contract';
import type { MarkedList } from '../../games/medals';
import type { Pack } from '../../levels/packs';
import { mergeLists, type ScoreList } from '../../storage/score-lists';

export interface ListOptions {
  /** The list to open at. */
  list?: string;
  /** The levels that the marks are worked out from. By default they are those that we ship. */
  packs?: Pick<Pack, 'name' | 'levels'>[];
}

export interface ShownList extends ScoreList {
  marks?: number[];
}

function packsThatWeShip({ levels }: GameEntry): Pack[] | undefined {
  const { shippedPacks } = require('../../levels/disk/library') as typeof import('../../levels/disk/library');
  return levels && shippedPacks(levels);
}

/** The list to open at is shown even without entries, for the sake of its marks. */
function withOpenList(lists: ScoreList[], marked: MarkedList[], name = lists[0]?.name ?? marked[0]?.list): ScoreList[] {
  const wanted = marked.find(({ list }) => list === name);
  return wanted ? mergeLists(lists, [{ name, timed: wanted.timed ?? false, entries: [] }]) : lists;
}

/** A game's lists with their marks. There is at least one. */
export function shownLists(game: GameEntry, stored: ScoreList[], options: ListOptions): ShownList[] {
  const { markedLists } = require('./marked-lists') as typeof import('./marked-lists');
  const marked = markedLists(game.load(), options.packs ?? packsThatWeShip(game));
  const lists = withOpenList(stored, marked, options.list);
  if (!lists.length) return [{ name: '', timed: false, entries: [] }];
  return lists.map((list) => ({ ...list, marks: marked.find((each) => each.list === list.name)?.marks }));
}
