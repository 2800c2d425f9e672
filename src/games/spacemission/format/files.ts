import { Findings } from '../../../levels/diagnostics';
import { packOf, type FileReport, type LevelFormat } from '../../../levels/packs';
import { counted } from '../../../text/phrases';
import type { Level } from '../rules/level';
import { CODE_PAGE, parseLevel, writeLevel } from './format';

export function numberOf(name: string): number {
  return Number(/^level\s*(\d+)\.lev$/i.exec(name)?.[1]);
}

/** Why a level among numbered ones is not played, where `next` is the number that is due. */
function reasonNotPlayed(name: string, next: number): string | undefined {
  const number = numberOf(name);
  if (number === next) return undefined;
  if (number > next) return `there is a gap: "Level ${next}.lev" is missing, so the game ends before this level`;
  return number
    ? `another file is level ${number} too, so this one is not played`
    : 'only files named "Level N.lev", from 1 on, are played';
}

export const format: LevelFormat<Level> = {
  read(folder, names) {
    const levels = names.filter((name) => /\.lev$/i.test(name));
    const isSeries = !folder.onlyNamed && levels.some(numberOf);
    const played: FileReport<Level>[] = [];
    const others: FileReport<Level>[] = [];
    for (const name of names.toSorted((a, b) => (numberOf(a) || 0) - (numberOf(b) || 0))) {
      const findings = new Findings(folder.read(name, CODE_PAGE)!);
      const isLevel = levels.includes(name);
      const problem = isLevel && isSeries && reasonNotPlayed(name, played.length + 1);
      if (problem) findings.warning(0, problem);
      const proper = `Level ${numberOf(name)}.lev`;
      if (!problem && numberOf(name) && name.toLowerCase() !== proper.toLowerCase())
        findings.warning(0, `the original finds this level only under the name "${proper}"`);
      (isLevel && !problem ? played : others).push(parseLevel(findings.file, findings));
    }
    const packs = [packOf(folder.name, played), { ...packOf(folder.name, others), isCheckOnly: true }];
    return packs.filter(({ reports }) => reports.length);
  },

  stored: (level) => ({ files: { [level.save ? 'Level.sav' : 'Level 1.lev']: writeLevel(level) } }),

  toJson: (level) => level,

  summary: ({ name, author, enemies, arcade, save }) =>
    `${name || '(no name)'}${author && ` by ${author}`}: ${counted(enemies.length, 'unit')}` +
    (arcade ? `, ${counted(arcade.events.length, 'arcade event')}` : '') +
    (save
      ? `; saved at level ${save.level} in mode ${save.mode} with score ${save.score} and lives ${save.lives}`
      : ''),
};
