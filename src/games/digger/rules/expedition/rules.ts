import { wrap } from '../../../../core/numbers';
import { createRandom, scramble } from '../../../../core/random';
import type { Action } from '../../../../engine/actions';
import { enter, type Loader, type Result, type Setup } from '../../../../engine/game';
import type { LandscapeMap } from '../../../../landscape/scenario/map';
import { TICKS_PER_SECOND } from '../round';
import type { DiggerActionName } from '../rules';
import { CHARMS, charmOf, type Charm } from './charms';
import { isHardened } from './creatures/hits';
import { strike } from './creatures/strikes';
import { canEndDay, hasEarnedGate, openGate } from './days';
import { abilitiesOf, firstKit } from './kit';
import { FULL_HEARTS } from './mine/basics';
import { shine } from './mine/light';
import { isAtHut } from './mine/miner';
import { puzzleAt } from './mine/places';
import { tickMine } from './mine/tick';
import { passNight } from './mine/tremors';
import { WARES, buy, canAfford, earn, sell } from './shop';
import { LAST_STAGE, stageOf } from './stages';
import type { ExpeditionState, Mine } from './state';
import { giveOrder, newSteering, nextOrder } from './steering';
import { loadLand, siteIn, type LoadedLand } from './survey/site';
import { survey } from './survey/survey';

const LIVES = 3;
/** Keys that come sooner after a card or the shop has opened were meant for the mine. */
const DEAF_TICKS = 20;
/** Takings are counted up in this time. Until then, the key that has sold the bag buys nothing. */
export const COUNTING_TICKS = 60;
const POINTS_PER_SECOND = 1;

export function start({ level, seed, levels }: Setup<LandscapeMap>): ExpeditionState {
  return {
    mode: 'expedition',
    outcome: 'playing',
    sounds: [],
    level,
    phase: 'loading',
    phaseAge: 0,
    seed,
    lastLevel: levels.length,
    day: 1,
    ticks: 0,
    toil: 0,
    score: 0,
    scoreBefore: 0,
    gold: 0,
    kit: firstKit(),
    charms: [],
    lives: LIVES,
    relics: 0,
    mishaps: 0,
    cursor: 0,
    steering: newSteering(),
  };
}

/** A map is at least as far on as its place in the journey, and the last of several is always the queen's. */
export function stageNumber(level: number, lastLevel: number, danger: number): number {
  if (level === lastLevel && level > 1) return LAST_STAGE;
  return Math.max(danger, Math.min(level, LAST_STAGE - 1));
}

export const loader: Loader<ExpeditionState, LandscapeMap, LoadedLand> = {
  isWaiting: ({ phase }) => phase === 'loading',
  load: loadLand,
  begin(state, land) {
    if ('problem' in land) return enter(state, 'unplayable');
    const stage = stageOf(stageNumber(state.level, state.lastLevel, land.danger));
    state.mine = survey(siteIn(land, stage), stage, createRandom(scramble(state.seed, stage.number)));
    if (!state.relics) state.gold = stage.advance;
    if (!state.relics) state.charms = CHARMS.slice(0, stage.number - 1);
    bringCharms(state.mine, state.charms);
    equip(state, state.mine);
    enter(state, 'briefing');
  },
};

/** A charm that he has already is not there again. */
function bringCharms(mine: Mine, charms: Charm[]): void {
  mine.miner.charms = [...charms];
  const isKnown = charms.includes(charmOf(mine)!);
  for (const find of mine.finds) if (find.kind === 'charm' && isKnown) find.kind = 'chest';
}

/** He gets what he has bought, and is rested. */
function equip({ kit }: ExpeditionState, mine: Mine): void {
  const { miner } = mine;
  mine.kit = { ...kit };
  mine.abilities = abilitiesOf(kit);
  miner.hearts = FULL_HEARTS;
  miner.air = mine.abilities.airTicks;
  miner.flints = Math.max(miner.flints, mine.abilities.flints);
  shine(mine);
}

function setOut(state: ExpeditionState): void {
  const mine = state.mine!;
  equip(state, mine);
  state.checkpoint = structuredClone(mine);
  state.sale = undefined;
  state.setback = undefined;
  state.steering = newSteering();
  enter(state, 'digging');
}

function openShop(state: ExpeditionState): void {
  const affordable = WARES.findIndex((ware) => canAfford(state, ware));
  state.cursor = affordable >= 0 ? affordable : WARES.indexOf('leave');
  enter(state, 'shop');
}

function endDay(state: ExpeditionState, mine: Mine): void {
  passNight(mine);
  if (hasEarnedGate(state)) openGate(mine);
  sell(state, mine.miner);
  state.day++;
  state.toil = 0;
  openShop(state);
}

export function timeBonus({ ticks, mine }: ExpeditionState): number {
  return POINTS_PER_SECOND * Math.max(0, mine!.stage.parSeconds - Math.floor(ticks / TICKS_PER_SECOND));
}

function finishMap(state: ExpeditionState, mine: Mine): void {
  sell(state, mine.miner);
  earn(state, mine.stage.relicWorth);
  state.score += timeBonus(state);
  state.relics++;
  state.charms = [...mine.miner.charms];
  state.sounds.push('goal');
  enter(state, 'cleared');
}

function fail(state: ExpeditionState, setback: ExpeditionState['setback']): void {
  state.setback = setback;
  state.lives--;
  state.mishaps++;
  enter(state, 'failed');
}

/** He has lost all that he did since, but remembers what he has seen. */
function tryAgain(state: ExpeditionState): void {
  state.mine = { ...state.checkpoint!, seen: state.mine!.seen };
  setOut(state);
}

/** Each key is one, and so are the middle and the end of the fight with the queen. */
function milestonesIn({ miner, worms, queen }: Mine): number {
  return miner.keys + (queen === 'beaten' ? 2 : Number(worms.some(isHardened)));
}

function travelOn(state: ExpeditionState): void {
  if (state.level >= state.lastLevel) {
    state.outcome = state.relics ? 'won' : 'lost';
    return;
  }
  state.level++;
  Object.assign(state, {
    mine: undefined,
    checkpoint: undefined,
    sale: undefined,
    day: 1,
    ticks: 0,
    toil: 0,
    mishaps: 0,
  });
  state.scoreBefore = state.score;
  enter(state, 'loading');
}

function closeCard(state: ExpeditionState): void {
  if (state.phase === 'failed' && !state.lives) state.outcome = 'lost';
  else if (state.phase === 'failed') tryAgain(state);
  else if (state.phase !== 'briefing') travelOn(state);
  else if (WARES.some((ware) => canAfford(state, ware))) openShop(state);
  else setOut(state);
}

function actInShop(state: ExpeditionState, { name, target }: Action<DiggerActionName>): void {
  if (name === 'up' || name === 'down') state.cursor = wrap(state.cursor + (name === 'up' ? -1 : 1), WARES.length);
  if (name === 'choose' && target !== undefined && target < WARES.length) state.cursor = target;
  const ware = WARES[state.cursor];
  if (name === 'flint' || name === 'give-up') setOut(state);
  else if (name !== 'use' && name !== 'keep-going' && name !== 'choose') return;
  else if (ware === 'leave') setOut(state);
  else if (name !== 'use' || !state.sale || state.phaseAge >= COUNTING_TICKS) buy(state, ware);
}

function actInMine(state: ExpeditionState, mine: Mine, { name, hold }: Action<DiggerActionName>): void {
  const { steering } = state;
  steering.keepsGoing = name === 'keep-going' && !steering.keepsGoing;
  if (name === 'give-up') fail(state, 'given-up');
  else if (name === 'use' && canEndDay(state)) endDay(state, mine);
  else if (name === 'use' && !puzzleAt(mine, mine.miner) && strike(mine)) return;
  else if (name !== 'keep-going' && name !== 'choose') giveOrder(steering, mine, name, hold === 'start');
}

export function act(state: ExpeditionState, action: Action<DiggerActionName>): void {
  const { name, hold } = action;
  const { phase, mine, steering } = state;
  steering.held = steering.held.filter((way) => way !== name);
  if (hold === 'end' || (phase !== 'digging' && state.phaseAge < DEAF_TICKS)) return;
  if (phase === 'digging') actInMine(state, mine!, action);
  else if (phase === 'shop') actInShop(state, action);
  else if (name === 'use' || name === 'keep-going') closeCard(state);
  state.sounds.push(...(mine?.sounds.splice(0) ?? []));
}

export function tick(state: ExpeditionState): void {
  const { mine, steering } = state;
  state.phaseAge++;
  if (state.phase !== 'digging' || !mine) return;
  const { miner } = mine;
  // Thinking about a puzzle is free.
  if (!puzzleAt(mine, miner)) state.ticks++;
  if (miner.busy && (miner.doing === 'digging' || miner.doing === 'chipping')) state.toil++;
  tickMine(mine, () => nextOrder(steering, mine));
  steering.keepsGoing &&= miner.busy > 0 && miner.doing !== 'falling' && !miner.spared;
  if (mine.sounds.length) state.sounds.push(...mine.sounds.splice(0));
  if (!miner.hearts) fail(state, miner.harm);
  else if (mine.curse && isAtHut(mine)) finishMap(state, mine);
  else if (milestonesIn(mine) > milestonesIn(state.checkpoint!)) state.checkpoint = structuredClone(mine);
}

export function scoreListFor({ pack }: Pick<Setup, 'pack'>): string {
  return `${pack}, expedition`;
}

export function results({ score }: ExpeditionState, setup: Setup<LandscapeMap>): Result[] {
  return [{ list: scoreListFor(setup), score }];
}
