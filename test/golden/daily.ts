import { BotPlayer } from '../../src/engine/bot';
import type { Setup } from '../../src/engine/game';
import { Run } from '../../src/engine/run';
import type { GameEntry } from '../../src/games/contract';

/** The bot's run of a daily task, to its end or until the bot gives up. */
export function playedByBot(entry: GameEntry, setup: Setup): Run {
  const { game, bot } = entry.load();
  const run = new Run(game, setup);
  const player = new BotPlayer(bot);
  while (!run.isOver && !player.hasResigned) {
    run.loadNow();
    run.step([player]);
    run.takeSounds();
  }
  return run;
}
