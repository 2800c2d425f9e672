type ByDay = Record<number, number>;

/** By game and day of the cycle, how many draws were passed over because the bot lost. `npm run daily-proof` writes the files. */
export const REDRAWS: Record<string, ByDay> = {
  tetris: require('./redraws/tetris.json') as ByDay,
  duplix: require('./redraws/duplix.json') as ByDay,
  quappe: require('./redraws/quappe.json') as ByDay,
  spacemission: require('./redraws/spacemission.json') as ByDay,
  rushhour: require('./redraws/rushhour.json') as ByDay,
  digger: require('./redraws/digger.json') as ByDay,
};
