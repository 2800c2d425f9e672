import { named, t } from '../../../../text/language';
import { wrapped } from '../../../../text/width';
import { countedUp, type Card } from '../../../../video/card';
import { awardFor } from '../../../medals';
import { tallyAge, type Ending, type ViewContext } from '../../../view';
import { levelMarks, marking } from '../../arcade-marks';
import type { ArcadeState } from '../../rules/arcade/state';
import type { Level } from '../../rules/level';
import { WRECK_STEPS } from '../../rules/rules';
import { CARD_LINE_WIDTH, briefingCard, lostEnding, wreckedCard } from '../cards';

const MOST_TIP_LINES = 4;

function adviceFor({ checkpoint }: ArcadeState, { arcade }: Level): string[] {
  const advice = checkpoint.distance ? t('You go on from the checkpoint.') : named(arcade?.tip ?? '');
  return advice ? ['', ...wrapped(advice, CARD_LINE_WIDTH).slice(0, MOST_TIP_LINES), ''] : [];
}

function bonusesOf({ bonus }: ArcadeState): Ending['tally'] {
  const bonuses: [string, number?][] = [
    [t('No ship lost'), bonus?.noShipLost],
    [t('All formations'), bonus?.allFormations],
    [t('Bombs saved'), bonus?.bombs],
  ];
  return bonuses.filter(([, points]) => points).map(([label, points]) => [label, `+${points}`]);
}

function clearedCard(state: ArcadeState, context: ViewContext<Level>): Card {
  const { points, formations, wholeFormations, bestMultiplier } = state.sortie.tally;
  return {
    title: t('Level {level} cleared', { level: state.level }),
    mood: 'good',
    tally: [
      [t('Formations'), `${wholeFormations}/${formations}`],
      [t('Best chain'), `x${bestMultiplier}`],
      ...bonusesOf(state),
      [t('Points in this level'), countedUp(points, tallyAge(state, context) / 20)],
    ],
    award: awardFor(marking.passedLevel(state, context.setup)!),
  };
}

export function cardFor(state: ArcadeState, context: ViewContext<Level>): Card | undefined {
  const { phase, phaseAge, level, checkpoint } = state;
  const stage = context.setup.levels[level - 1];
  if (phase === 'briefing') return briefingCard(level, stage, levelMarks(stage), adviceFor(state, stage));
  if (phase === 'cleared') return clearedCard(state, context);
  return phase === 'wrecked' && phaseAge >= WRECK_STEPS ? wreckedCard(context, checkpoint.distance > 0) : undefined;
}

export function ending({ outcome, level, shipsLost, retries }: ArcadeState): Ending {
  const tally: Ending['tally'] = [
    [t('Level reached'), level],
    [t('Ships lost'), shipsLost],
    [t('Retries'), retries],
  ];
  if (outcome === 'won') return { headline: t('Victory'), story: t('Welcome home, pilot.'), tally };
  return lostEnding(tally);
}
