import { GAMES } from '../games/registry';
import { taskFor, type Task } from '../host/daily/day';
import { reportOf } from '../host/daily/report';
import { today } from '../host/ui/local-time';
import { streakOn } from '../storage/career';
import { CareerFile } from '../storage/career-file';
import { REPLAYS_FOLDER } from '../storage/places';
import { translated } from '../text/language';
import { printableJson } from '../text/plain';
import { wrapped } from '../text/width';
import { recoverRuns, warn } from './recovery';

export interface DailyFlags {
  date?: string;
  json?: boolean;
}

const TEXT_WIDTH = 76;

function toJson({ entry, setup, twist, goal }: Task): object {
  const { target, seconds } = setup.daily;
  const words = { name: translated(twist.name), rule: translated(twist.rule) };
  return { game: entry.id, seed: setup.seed, goal, twist: twist.id, ...words, target, seconds };
}

function described({ entry, twist, goal }: Task): string[] {
  const rule = wrapped(`${translated(twist.rule)} ${goal}.`, TEXT_WIDTH);
  return [`${entry.title}: ${translated(twist.name)}`, ...rule.map((line) => `  ${line}`)];
}

/** `diskette daily` */
export function daily({ date = today(), json }: DailyFlags): void {
  warn(recoverRuns());
  const file = new CareerFile(REPLAYS_FOLDER);
  const career = file.read();
  const tasks = GAMES.map((entry) => taskFor(entry, date));
  warn(file.notices);
  if (!json) {
    const hint = date === today() ? ['', 'Play one with: diskette play GAME --daily'] : [];
    return console.log([...tasks.flatMap(described), ...hint, '', ...reportOf(career, date, GAMES)].join('\n'));
  }
  const played = GAMES.filter(({ id }) => career.days[date]?.[id]);
  const results = played.map(({ id }) => ({ game: id, ...career.days[date][id] }));
  const text = reportOf(career, date, GAMES).join('\n');
  console.log(printableJson({ date, tasks: tasks.map(toJson), results, streak: streakOn(career, date), text }));
}
