import { phrase, t, translated } from '../../../../text/language';
import { stageOf, type Stage } from '../../rules/expedition/stages';
import type { SituationKind } from '../../rules/expedition/state';
import { PLANS } from '../../rules/expedition/survey/plans';
import { LAVA } from '../../rules/expedition/tiles';
import { creatureLore, situationLore } from './hud/lore';

/** By stage. */
const RELICS = [
  {
    name: phrase('The Morning Bell'),
    story: phrase(
      'The worm queen has dragged the eight treasures of the valley under ground. Without its bell, nobody wakes before noon.',
    ),
  },
  {
    name: phrase('The Tide Pearl'),
    story: phrase('Since the pearl was taken, the boats have lain in the mud, and the fishers tell ever longer tales.'),
  },
  {
    name: phrase('The Night Lantern'),
    story: phrase('It showed every wanderer the way home. Now it shines for the kobolds, who count their loot by it.'),
  },
  {
    name: phrase('The Thunder Hammer'),
    story: phrase(
      'The smith has been shoeing horses with a frying pan. His hammer still grumbles, somewhere deep down.',
    ),
  },
  {
    name: phrase('The Rain Cup'),
    story: phrase('No drop has fallen since the cup was lost. Salamanders have moved in, and they like it dry.'),
  },
  {
    name: phrase('The Laughing Mask'),
    story: phrase('Nobody in the valley has got a joke for years. At night, something giggles under the ground.'),
  },
  {
    name: phrase('The Ember Heart'),
    story: phrase('It once kept every hearth alight. Now it heats the bed of the queen, and she is stirring.'),
  },
  {
    name: phrase('The Sun Crown'),
    story: phrase('One treasure is left, and the queen sleeps on it. Bring it up, and it will be summer again.'),
  },
];

export function relicOf(stage: number): { name: string; story: string } {
  const { name, story } = RELICS[stage - 1];
  return { name: translated(name), story: translated(story) };
}

/** The worst of what the relic sets off. */
export function curseOf({ curse }: Stage): string {
  if (curse.tide) return curse.tide.tile === LAVA ? t('Lava rises from below.') : t('Water rises from below.');
  if (curse.isDark) return t('The lamp fails, and a worm wakes.');
  if (curse.worms > 1) return t('Worms come from both sides.');
  if (curse.boulders) return t('A worm wakes, and the roof comes down.');
  return curse.bats ? t('A worm wakes, and bats swarm out.') : t('A worm wakes.');
}

function creaturesOf({ beetles, bats, hasThief, salamanders, hasQueen }: Stage): string[] {
  const present = { beetle: beetles, bat: bats, thief: hasThief, salamander: salamanders, queen: hasQueen };
  const kinds = Object.keys(present) as (keyof typeof present)[];
  return kinds.filter((kind) => present[kind]).map((kind) => creatureLore(kind).name);
}

/** The names of the creatures and situations that no earlier stage has. */
export function noveltiesOf(stage: Stage): string[] {
  const known = stage.number > 1 ? creaturesOf(stageOf(stage.number - 1)) : [];
  const rooms = (Object.keys(PLANS) as SituationKind[]).filter((kind) => PLANS[kind].from === stage.number);
  return [
    ...creaturesOf(stage).filter((name) => !known.includes(name)),
    ...rooms.map((kind) => situationLore(kind).name),
  ];
}
