import { phrase, t, translated } from '../../../../text/language';
import type { BossName, FoeName, GiftName, PathName, ScriptEvent } from '../../rules/arcade/script';

// In English, each name is the word that stands in the file.

const FOES: Record<FoeName, string> = {
  dart: phrase('dart|#foe'),
  saucer: phrase('saucer|#foe'),
  eye: phrase('eye|#foe'),
  gunner: phrase('gunner|#foe'),
  claw: phrase('claw|#foe'),
  bulwark: phrase('bulwark|#foe'),
  sniper: phrase('sniper|#foe'),
  turret: phrase('turret|#foe'),
  mine: phrase('mine|#foe'),
  rock: phrase('rock|#foe'),
  gate: phrase('gate|#foe'),
};
const PATHS: Record<PathName, string> = {
  line: phrase('line|#path'),
  wave: phrase('wave|#path'),
  swoop: phrase('swoop|#path'),
  loop: phrase('loop|#path'),
  hook: phrase('hook|#path'),
  wall: phrase('wall|#path'),
  vee: phrase('vee|#path'),
  ring: phrase('ring|#path'),
  ram: phrase('ram|#path'),
  hold: phrase('hold|#path'),
  rear: phrase('rear|#path'),
  drift: phrase('drift|#path'),
  rain: phrase('rain|#path'),
  floor: phrase('floor|#path'),
  ceiling: phrase('ceiling|#path'),
  fixed: phrase('fixed|#path'),
};
const GIFTS: Record<GiftName, string> = {
  fan: phrase('fan|#gift'),
  lance: phrase('lance|#gift'),
  seeker: phrase('seeker|#gift'),
  drone: phrase('drone|#gift'),
  shield: phrase('shield|#gift'),
  bomb: phrase('bomb|#gift'),
  life: phrase('life|#gift'),
};
const BOSSES: Record<BossName, string> = {
  gatekeeper: phrase('gatekeeper|#boss'),
  serpent: phrase('serpent|#boss'),
  twins: phrase('twins|#boss'),
  hive: phrase('hive|#boss'),
  mothership: phrase('mothership|#boss'),
};
const NAMES = { ...FOES, ...PATHS, ...GIFTS, ...BOSSES };

export const KIND_NAMES: Record<ScriptEvent['kind'], string> = {
  wave: phrase('Wave|#event'),
  gift: phrase('Gift|#event'),
  boss: phrase('Boss'),
  checkpoint: phrase('Checkpoint|#event'),
  cave: phrase('Cave|#event'),
  flare: phrase('Flare|#event'),
  slab: phrase('Slab|#event'),
};

export function nameOf(word: keyof typeof NAMES): string {
  return translated(NAMES[word]);
}

/** All but its place. */
export function described(event: ScriptEvent): string {
  if (event.kind === 'gift') return t('Gift: {gift}', { gift: nameOf(event.gift) });
  if (event.kind === 'boss') return t('Boss: {boss}', { boss: nameOf(event.boss) });
  if (event.kind === 'cave')
    return t('Cave: ceiling {ceiling}, floor {floor}', { ceiling: event.ceiling, floor: event.floor });
  if (event.kind === 'slab') {
    const { length, thickness, swing } = event;
    return t('Slab: {length} x {thickness}, swing {swing}', { length, thickness, swing });
  }
  if (event.kind !== 'wave') return translated(KIND_NAMES[event.kind]);
  const values = { count: event.count, foe: nameOf(event.foe), path: nameOf(event.path) };
  return event.gift
    ? t('{count} x {foe}, path {path}, gift {gift}', { ...values, gift: nameOf(event.gift) })
    : t('{count} x {foe}, path {path}', values);
}
