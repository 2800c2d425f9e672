import type { GameEntry } from '../../games/contract';
import { ScoreFiles } from '../../storage/scores';
import type { App } from '../ui/app';

export function scoreFilesOf(app: App, { scoreFile, title }: GameEntry): ScoreFiles {
  return new ScoreFiles(app.options.scoresFolder, scoreFile, title);
}
