import { range } from '../src/core/numbers';
import type { Level } from '../src/games/rushhour/level';
import { idle, onBeat, played, watching } from '../test/games/rushhour/players';
import { packsIn } from '../test/support/packs';
import { report } from './report';

const SEEDS = range(1, Number(process.env.SEEDS ?? 40));
const BEATS = [3, 5, 8, 12];

/** RushHour's levels, played in several ways over many seeds. Robots are off but for the last column. */
export function balance(): void {
  const packs = packsIn('rushhour', process.env.CITY);
  const rows = packs.flatMap(({ name, levels }) =>
    (levels as Level[]).map((level, index) => {
      const runs = (
        difficulty: string,
        player: typeof idle,
        robots = 0,
      ): { wins: string; cars: number; seconds: number } => {
        const all = SEEDS.map((seed) => played(level, difficulty, seed, player(), robots));
        const mean = (key: 'cars' | 'seconds'): number => all.reduce((sum, run) => sum + run[key], 0) / all.length;
        return {
          wins: `${all.filter(({ passed }) => passed).length}/${all.length}`,
          cars: mean('cars'),
          seconds: mean('seconds'),
        };
      };
      const bestBeat = (difficulty: string): number =>
        Math.max(...BEATS.map((seconds) => runs(difficulty, () => onBeat(seconds)).cars));
      const [easy, hard] = [runs('easy', watching), runs('hard', watching)];
      return {
        Level: `${name} ${index + 1}`,
        'Easy, idle': runs('easy', idle).wins,
        'Easy, watching': easy.wins,
        Seconds: easy.seconds,
        'Easy, best beat / watching': bestBeat('easy') / easy.cars,
        'Hard, watching': hard.wins,
        'Hard, best beat / watching': bestBeat('hard') / hard.cars,
        'Hard, robots alone': level.robots ? runs('hard', idle, level.robots).wins : '',
      };
    }),
  );
  report('RushHour: levels passed, and cars until the jam', rows);
}
