import { range } from '../src/core/numbers';
import { BotPlayer, type Bot } from '../src/engine/bot';
import { Run, type ActionSource } from '../src/engine/run';
import { medalFor, type Attempt } from '../src/games/medals';
import { GAMES } from '../src/games/registry';
import { tetris } from '../src/games/tetris';
import { GOLD, SILVER } from '../src/video/medals';
import { BLIND_PLAYERS } from './people/blind';
import { MANNERS } from './people/manners';
import { Person } from './people/person';
import { campaigns, tryLevel, type Campaign } from './people/trial';
import { report } from './report';

const SEEDS = range(1, Number(process.env.SEEDS ?? 20));

function levelRow(campaign: Campaign, level: number): Record<string, string> {
  const { game, players } = campaign;
  const { bot } = GAMES.find(({ id }) => id === game)!.load();
  const wins = (playerFor: (seed: number) => ActionSource): Attempt[] =>
    SEEDS.flatMap((seed) => tryLevel(campaign, level, seed, playerFor(seed)) ?? []);
  const medals = (attempts: Attempt[]): string =>
    [SILVER, GOLD].map((medal) => attempts.filter((attempt) => medalFor(attempt) >= medal).length).join(' / ');
  const blind = Math.max(...BLIND_PLAYERS[players].map((player) => wins(player).length));
  const human = wins((seed) => new Person(MANNERS[players], seed));
  const perfect = wins(() => new BotPlayer(bot));
  return {
    Level: String(level),
    Blind: String(blind),
    'Human-like': String(human.length),
    'Silver / gold': medals(human),
    Perfect: String(perfect.length),
  };
}

/** The level that a marathon ends on, for each seed. One that is won counts as 16. */
function marathonLevels(playerFor: (seed: number) => ActionSource): number[] {
  return SEEDS.map((seed) => {
    const run = new Run(tetris.game, {
      rules: tetris.game.rulesVersion,
      seed,
      choices: { mode: 'marathon' },
      levels: [],
      level: 1,
      pack: '',
    });
    const player = playerFor(seed);
    while (!run.isOver) run.step([player]);
    return run.state.level + Number(run.state.outcome === 'won');
  });
}

function marathon(): void {
  const players: Record<string, (seed: number) => ActionSource> = {
    Blind: BLIND_PLAYERS.tetris[0],
    'Human-like': (seed) => new Person(MANNERS.tetris, seed),
    Perfect: () => new BotPlayer(tetris.bot as Bot),
  };
  const rows = Object.entries(players).map(([name, player]) => {
    const reached = marathonLevels(player);
    const passed = [1, 5, 10, 15].map((level) => [
      `Level ${level}`,
      String(reached.filter((each) => each > level).length),
    ]);
    return { Player: name, ...Object.fromEntries(passed) };
  });
  report(`Tetris marathon: levels passed on ${SEEDS.length} seeds`, rows);
}

/** Each level of each campaign, by three kinds of player. ONLY=name picks campaigns, and LEVELS=1,2 levels. */
export function balance(): void {
  const only = process.env.ONLY ?? '';
  if ('Tetris'.includes(only)) marathon();
  for (const campaign of campaigns().filter(({ name }) => name.includes(only))) {
    const levels = process.env.LEVELS?.split(',').map(Number) ?? range(1, campaign.levels.length);
    report(
      `${campaign.name}: levels passed on ${SEEDS.length} seeds`,
      levels.map((level) => levelRow(campaign, level)),
    );
  }
}
