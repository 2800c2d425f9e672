// npm run daily-proof [GAME [DAYS]]: lets the bots play each day's tasks, and draws a task anew until they win it.
// With DAYS it plays only so many, and writes nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter } from '../../src/core/dates';
import { range } from '../../src/core/numbers';
import type { GameEntry } from '../../src/games/contract';
import { DAYS_IN_CYCLE, FIRST_DATE, dailySetup } from '../../src/games/daily/tasks';
import { GAMES } from '../../src/games/registry';
import { shippedPacks } from '../../src/levels/disk/library';
import { playedByBot } from './daily';

const MOST_DRAWS = 30;

interface Proof {
  day: number;
  twist: string;
  redraws: number;
  seconds: number;
  limit: number;
}

function prove(entry: GameEntry, days: number): Proof[] {
  const packs = entry.levels ? shippedPacks(entry.levels) : [];
  return range(0, days - 1).map((day) => {
    for (let redraws = 0; redraws < MOST_DRAWS; redraws++) {
      const setup = dailySetup(entry, packs, daysAfter(FIRST_DATE, day), redraws);
      const { state, seconds } = playedByBot(entry, setup);
      if (state.outcome === 'won')
        return { day, redraws, seconds, twist: setup.daily.twist, limit: setup.daily.seconds };
    }
    throw new Error(`${entry.id}: the bot wins none of ${MOST_DRAWS} draws for day ${day}`);
  });
}

function summary(proofs: Proof[]): object {
  const median = (numbers: number[]): number => Math.round(numbers.toSorted((a, b) => a - b)[numbers.length >> 1]);
  return {
    days: proofs.length,
    'drawn anew': proofs.filter(({ redraws }) => redraws).length,
    "bot's seconds": median(proofs.map(({ seconds }) => seconds)),
    'limit in seconds': median(proofs.map(({ limit }) => limit)),
  };
}

const [game, days] = process.argv.slice(2);
for (const entry of GAMES.filter(({ id }) => !game || id === game)) {
  const proofs = prove(entry, Number(days ?? DAYS_IN_CYCLE));
  const twists = [...new Set(proofs.map(({ twist }) => twist))];
  const rows = twists.map((twist) => [twist, summary(proofs.filter((proof) => proof.twist === twist))]);
  console.table(Object.fromEntries([...rows, [entry.id, summary(proofs)]]));
  const redrawn = proofs.filter(({ redraws }) => redraws).map(({ day, redraws }) => [day, redraws]);
  const path = join(__dirname, `../../src/games/daily/redraws/${entry.id}.json`);
  if (!days) writeFileSync(path, `${JSON.stringify(Object.fromEntries(redrawn), null, 2)}\n`);
}
