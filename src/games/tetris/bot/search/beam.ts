import type { Kind, Placement } from '../../rules/pieces';
import { stackWorth } from './evaluation';
import { landingsOf, type Landing } from './moves';
import { optionsIn, played, type Option, type Position } from './position';

/** How many positions the search keeps after each piece, and how many pieces it looks at. */
export interface Reach {
  width: number;
  depth: number;
}

export interface Problem {
  position: Position;
  /** From the piece whose turn it is. */
  queue: Kind[];
  rowsPerKey: number;
  /** Where that piece is, if it has come in already. */
  falling?: Placement;
  hasUsedHold?: boolean;
}

/** What to do with one piece, and what that leads to. */
export interface Plan {
  usesHold: boolean;
  landing: Landing;
  after: Position;
}

interface Node {
  position: Position;
  worth: number;
  /** For the first piece on the way here. */
  plan?: Plan;
}

/** A beam search over the queue, done in slices. */
export class Beam {
  /** Positions judged so far. */
  nodes = 0;
  isDone = false;
  private parents: Node[];
  /** The best first. */
  private children: Node[] = [];
  private expanded = 0;
  private piecesLeft: number;

  constructor(
    readonly problem: Problem,
    private readonly reach: Reach,
  ) {
    const { position, queue } = problem;
    this.parents = [{ position, worth: 0, plan: undefined }];
    // Filling an empty hold takes one more piece from the queue.
    this.piecesLeft = Math.min(reach.depth, queue.length - (position.held ? 0 : 1));
  }

  /** The best by the pieces that have been looked at in full. */
  get plan(): Plan | undefined {
    return this.parents[0].plan;
  }

  /** Goes on until it has judged so many more positions, and the rest of those that have the same parent. */
  searchSlice(nodes: number): void {
    const end = this.nodes + nodes;
    while (!this.isDone && this.nodes < end) {
      this.expand(this.parents[this.expanded++]);
      if (this.expanded === this.parents.length) this.descend();
    }
  }

  private descend(): void {
    this.isDone = --this.piecesLeft <= 0 || !this.children.length;
    if (this.children.length) this.parents = this.children;
    this.children = [];
    this.expanded = 0;
  }

  private optionsOf({ position, plan }: Node): Option[] {
    const { queue, falling, hasUsedHold } = this.problem;
    const options = optionsIn(position, queue);
    if (plan || !falling) return options;
    options[0].piece = falling;
    return hasUsedHold ? [options[0]] : options;
  }

  private expand(parent: Node): void {
    for (const option of this.optionsOf(parent)) {
      for (const landing of landingsOf(parent.position.board, option.piece, this.problem.rowsPerKey)) {
        const position = played(parent.position, option, landing);
        const worth = position.reward + stackWorth(position.board, position.incoming);
        this.nodes++;
        if (worth <= (this.children[this.reach.width - 1]?.worth ?? -Infinity)) continue;
        this.keep({ position, worth, plan: parent.plan ?? { usesHold: option.usesHold, landing, after: position } });
      }
    }
  }

  /** Pieces in another order often build the same stack, and such twins would crowd the others out. */
  private keep(node: Node): void {
    const { children } = this;
    const twin = children.findIndex(({ position }) => isSame(position, node.position));
    if (twin >= 0 && children[twin].worth >= node.worth) return;
    if (twin >= 0) children.splice(twin, 1);
    const rank = children.findLastIndex(({ worth }) => worth >= node.worth) + 1;
    children.splice(rank, 0, node);
    if (children.length > this.reach.width) children.pop();
  }
}

export function isSame(first: Position, second: Position): boolean {
  return first.held === second.held && first.board.every((column, x) => column === second.board[x]);
}
