import { splitLines } from '../text/lines';
import { padded, textWidth } from '../text/width';
import { MAX_NAME_LENGTH, cleanName, dateOf, formatScore, mergeLists, type ScoreList } from './score-lists';

const SIGNATURE = 'Diskette score table, version 1';
const HEADING = /^== (.*) \((most points|fastest time)\) ==$/;
const ROW = /^\d+\. (.+) (\d{1,12}|\d{1,6}:\d\d\.\d{3}) (\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)$/;

export function formatLists(lists: ScoreList[]): string[] {
  return lists.flatMap(({ name, timed, entries }) => {
    const width = Math.max(MAX_NAME_LENGTH, ...entries.map((entry) => textWidth(entry.name)));
    const row = (place: string, player: string, score: string, date: string): string =>
      `${place.padStart(3)}  ${padded(player, width)}  ${score.padStart(10)}  ${date}`;
    return [
      '',
      `== ${name} (${timed ? 'fastest time' : 'most points'}) ==`,
      row('#', 'Name', timed ? 'Time' : 'Score', 'Date (UTC)'),
      ...entries.map((entry, index) =>
        row(
          `${index + 1}.`,
          entry.name,
          formatScore(entry.score, timed),
          entry.date.replace('T', ' ').replace('Z', ''),
        ),
      ),
    ];
  });
}

export function formatTable(title: string, lists: ScoreList[]): string {
  return [`${title} high scores`, ...formatLists(lists), '', SIGNATURE, ''].join('\n');
}

/** Reads back what a table still holds. */
export function parseTable(text: string): ScoreList[] {
  const lists: ScoreList[] = [];
  for (const line of splitLines(text).map(cleanName)) {
    const heading = HEADING.exec(line);
    if (heading) lists.push({ name: heading[1], timed: heading[2] === 'fastest time', entries: [] });
    const [, name, score, day, time] = (line.length < 200 && ROW.exec(line)) || [];
    const when = Date.parse(`${day}T${time}Z`);
    if (!name || !(when >= 0)) continue;
    const [first, seconds, milliseconds] = score.split(/[:.]/).map(Number);
    const value = seconds === undefined ? first : (first * 60 + seconds) * 1000 + milliseconds;
    lists.at(-1)?.entries.push({ name, score: value, date: dateOf(when) });
  }
  return mergeLists(lists);
}
