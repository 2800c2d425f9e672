/** By stage, what lies in one of its situations. Each changes one rule for the rest of the journey. */
export const CHARMS = ['claws', 'fins', 'nutcracker', 'boots', 'helmet', 'canary', 'whistle'] as const;
export type Charm = (typeof CHARMS)[number];

/** The last stage has none. */
export function charmOf({ stage }: { stage: { number: number } }): Charm | undefined {
  return CHARMS[stage.number - 1];
}

export function hasCharm({ miner }: { miner: { charms: Charm[] } }, charm: Charm): boolean {
  return miner.charms.includes(charm);
}
