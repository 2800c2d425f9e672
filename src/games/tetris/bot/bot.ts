import { wrap } from '../../../core/numbers';
import type { Action } from '../../../engine/actions';
import type { Bot } from '../../../engine/bot';
import type { Choices, Setup } from '../../../engine/game';
import { CLASSIC, LADDER, VERSUS } from '../rules/modes';
import type { Placement } from '../rules/pieces';
import {
  TICKS_PER_SECOND,
  type Piece,
  type PieceMove,
  type Stamp,
  type TetrisActionName,
  type TetrisState,
  type TwistedState,
} from '../rules/state';
import { isTwisted } from '../rules/twists';
import { isUnisonReady } from '../rules/unison';
import type { VersusState } from '../rules/versus';
import { PAIR_PLANS, type Places } from './pairs';
import { ACTION_TICKS, filledOnSide, placesFor, prefersHold, type Style } from './placing';
import { Pupil } from './pupil';
import { Rival } from './rival';
import { SKILLS, skillOnRung } from './skills';
import { RATINGS } from './twists';

/** A piece that has had this many actions is stuck, and is dropped where it is. */
const MOST_ACTIONS = 14;

/** In squares: how far ahead a partner still drops its piece, and how far behind it hurries. */
const LEADS = { alone: 0, inAnswer: 12, hurry: 4 };
const HURRIED_TICKS = 4;
const ANSWER_TICKS = 30;

/** From the top of the well's rows. */
const UNISON_ROW = 16;
/** It risks no more duets than these. */
const MOST_HARMONY = 15;

/** How well the bot plays a side. */
interface Strength extends Style {
  /** Ticks from one of its actions to the next. */
  pause: number;
  /** One piece in this many goes to a worse place. */
  errsOneIn: number;
  /** A partner always does. */
  usesHold?: boolean;
}

const FULL_STRENGTH: Strength = { pause: 0, errsOneIn: Infinity };
const RIVALS: Record<string, Strength> = {
  easy: { pause: 30, errsOneIn: 7 },
  medium: { pause: 17, errsOneIn: 25, savesUp: true },
  hard: { ...FULL_STRENGTH, savesUp: true },
};
/** The computer's side under the twists that have one. */
const DAILY_PARTNERS: Partial<Record<string, Strength>> = {
  thief: { pause: 24, errsOneIn: Infinity, rate: RATINGS.thief },
  trade: { pause: ACTION_TICKS, errsOneIn: 4, isPartner: true },
};
/** An error takes the place of this rank. Those above it are often the best one, turned another way. */
const WORSE_PLACE = 4;

/** Rows need both halves, so a partner who is ahead holds its piece ready, and drops it right after the player's. */
function waitsForPlayer(state: TetrisState, side: number): boolean {
  if (!state.chutes[1 - side].piece) return false;
  const lead = filledOnSide(state, side) - filledOnSide(state, 1 - side);
  const isJustLaid = (by: Stamp | null): boolean => by?.seat === 1 - side && state.ticks - by.tick <= ANSWER_TICKS;
  return lead > (state.stamps!.flat().some(isJustLaid) ? LEADS.inAnswer : LEADS.alone);
}

function moveTowards({ mode }: TetrisState, piece: Piece, place: Placement): PieceMove | undefined {
  const turns = wrap(place.turns - piece.turns, 4);
  if (turns) return mode === CLASSIC ? 'turn' : (['turn', 'half-turn', 'turn-back'] as const)[turns - 1];
  if (piece.x === place.x) return undefined;
  return place.x < piece.x ? 'left' : 'right';
}

/** The bot at one seat. */
class Hand {
  /** The tick at which it last dropped a piece. */
  droppedAt = 0;
  private restsUntil = 0;
  private plan?: { piece: Piece; place: Placement; actions: number; pieces: number };

  constructor(
    readonly seat: number,
    private readonly strength: Strength,
  ) {}

  nextMove(state: TetrisState, side: number): PieceMove | undefined {
    const { piece } = state.chutes[side];
    if (!piece || piece.dropped || state.ticks < this.restsUntil) return undefined;
    const isNew = this.plan?.piece !== piece;
    this.restsUntil = state.ticks + this.pauseIn(state, side);
    if (isNew && (this.strength.isPartner || this.strength.usesHold) && prefersHold(state, side, this.strength))
      return 'hold';
    // In Duplix, the other side's piece may have settled in the place that it was heading for.
    if (this.plan?.piece !== piece || this.plan.pieces !== state.pieces)
      this.plan = { piece, place: this.placeFor(state, side) ?? piece, actions: 0, pieces: state.pieces };
    const move = moveTowards(state, piece, this.plan.place);
    if (move && this.plan.actions++ < MOST_ACTIONS) return move;
    if (this.strength.isPartner && waitsForPlayer(state, side)) return undefined;
    this.droppedAt = state.ticks;
    return 'drop';
  }

  /** A partner hurries while the player is ahead. */
  private pauseIn(state: TetrisState, side: number): number {
    if (!this.strength.isPartner) return this.strength.pause;
    return filledOnSide(state, side) < filledOnSide(state, 1 - side) - LEADS.hurry ? HURRIED_TICKS : ACTION_TICKS;
  }

  private placeFor(state: TetrisState, side: number): Placement | undefined {
    const places = placesFor(state, side, this.strength);
    const errs = (state.pieces + 1) % this.strength.errsOneIn === 0;
    return places[errs ? WORSE_PLACE : 0] ?? places[0];
  }
}

/** The bot at both seats, where it plans for both pieces at once. */
class BothHands {
  private plan?: { places: Places; pieces: number; actions: number };

  constructor(private readonly planFor: (state: TwistedState) => Places) {}

  nextAction(state: TwistedState): Action<PieceMove> | undefined {
    if (state.chutes.some(({ piece }) => !piece)) return undefined;
    if (this.plan?.pieces !== state.pieces)
      this.plan = { places: this.planFor(state), pieces: state.pieces, actions: 0 };
    const { places } = this.plan;
    for (const [seat, place] of places.entries()) {
      const name = place && moveTowards(state, state.chutes[seat].piece!, place);
      if (name && this.plan.actions++ < 2 * MOST_ACTIONS) return { seat, name };
    }
    return { seat: places[0] ? 0 : 1, name: 'drop' };
  }
}

function strengthOf({ choices, daily }: Setup, seat: number, onlySeat?: number): Strength {
  const { mode, opponent, partner } = choices;
  if (mode === VERSUS) return (seat === 1 && RIVALS[opponent]) || RIVALS.hard;
  const pause = partner === 'bot' ? ACTION_TICKS : 0;
  if (daily)
    return (
      (seat === 1 && DAILY_PARTNERS[daily.twist]) || {
        ...FULL_STRENGTH,
        pause,
        usesHold: true,
        rate: RATINGS[daily.twist],
      }
    );
  return { ...FULL_STRENGTH, pause, isPartner: onlySeat !== undefined, savesUp: mode === 'ultra' };
}

/** Beside a person, it leaves that choice to them. */
function needsUnison(state: TetrisState): boolean {
  return isUnisonReady(state) && (state.well[UNISON_ROW].some(Boolean) || state.harmony >= MOST_HARMONY);
}

function hasSearchingRival({ mode, opponent }: Choices): boolean {
  return mode === VERSUS && (opponent in SKILLS || opponent === LADDER);
}

function playerAt(setup: Setup, seat: number, onlySeat?: number): Hand | Rival {
  const { choices } = setup;
  if (!hasSearchingRival(choices)) return new Hand(seat, strengthOf(setup, seat, onlySeat));
  if (seat === 1) return new Rival(seat, SKILLS[choices.opponent] ?? skillOnRung(1));
  // Nothing else holds it to its rate in such a match.
  return new Hand(seat, { ...RIVALS.hard, pause: ACTION_TICKS });
}

function actionOf(player: Hand | Rival, state: TetrisState | VersusState): Action<PieceMove> | undefined {
  const { seat } = player;
  const isMatch = 'sides' in state;
  if (player instanceof Rival) {
    if (isMatch && state.ladder) player.skill = skillOnRung(state.ladder.rung);
    const key = isMatch && !state.breakTicks ? player.nextKey(state.sides[seat]) : undefined;
    return key && { seat, ...key };
  }
  const name = isMatch ? player.nextMove(state.sides[seat], 0) : state.chutes[seat] && player.nextMove(state, seat);
  return name && { seat, name };
}

export const bot: Bot<TetrisState | VersusState, unknown, TetrisActionName> = {
  actionsPerSecond: TICKS_PER_SECOND / ACTION_TICKS,
  pacesItself: ({ choices }) => hasSearchingRival(choices) || choices.partner === 'bot',

  create(setup, onlySeat) {
    const seats = onlySeat === undefined ? [0, 1] : [onlySeat];
    const players = seats.map((seat) => playerAt(setup, seat, onlySeat));
    const pupil = new Pupil();
    const pairPlan = onlySeat === undefined && setup.daily && PAIR_PLANS[setup.daily.twist];
    const bothHands = pairPlan && new BothHands(pairPlan);
    return function* (state) {
      if (bothHands && !('sides' in state) && isTwisted(state)) return bothHands.nextAction(state);
      if (!('sides' in state) && state.drill) return pupil.nextAction(state);
      if (onlySeat === undefined && !('sides' in state) && needsUnison(state)) return { seat: 0, name: 'unison' };
      for (const player of players.sort((a, b) => a.droppedAt - b.droppedAt)) {
        const action = actionOf(player, state);
        if (action) return action;
      }
      return undefined;
    };
  },
};
