import { phrase, t, translated } from '../../../../../text/language';
import type { Harm, Mine } from '../../../rules/expedition/state';
import type { Advice } from './advice';

const TOLD_TICKS = 120;

const CAUSES: Record<Harm, string> = {
  crushed: phrase('A stone fell on you!'),
  blasted: phrase('The blast caught you!'),
  burnt: phrase('You got burnt!'),
  choked: phrase('You are choking! Get to fresh air!'),
  beetle: phrase('A beetle bit you!'),
  bat: phrase('A bat bit you!'),
  salamander: phrase('A salamander burnt you!'),
  worm: phrase('A worm bit you!'),
};

function causeOf({ miner: { harm }, queen }: Mine): string {
  return harm === 'worm' && queen === 'awake' ? t('The queen ran you over!') : translated(CAUSES[harm!]);
}

/** Notices when the miner loses hearts, and says for a while what took them. */
export class Wounds {
  private mine?: Mine;
  private hearts = 0;
  private latest?: { advice: Advice; until: number };

  adviceOn(mine: Mine): Advice | undefined {
    const { miner, clock } = mine;
    const lost = this.hearts - miner.hearts;
    if (mine !== this.mine) this.latest = undefined;
    else if (lost > 0 && miner.harm) {
      const advice: Advice = { name: `-${'♥'.repeat(lost)}`, hint: causeOf(mine), tone: 'alarm' };
      this.latest = { advice, until: clock + TOLD_TICKS };
    }
    this.mine = mine;
    this.hearts = miner.hearts;
    return this.latest && clock < this.latest.until ? this.latest.advice : undefined;
  }
}
