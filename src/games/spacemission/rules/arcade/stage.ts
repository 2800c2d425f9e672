import type { Level } from '../level';
import { eventsForUnits } from './conversion';
import type { ScriptEvent } from './script';
import { terrainOf, type Terrain } from './terrain';

/** A level as the arcade mode plays it. */
export interface Stage {
  events: ScriptEvent[];
  terrain: Terrain;
  power: number;
}

const known = new WeakMap<Level, Stage>();

export function stageOf(level: Level): Stage {
  if (!known.has(level)) known.set(level, build(level));
  return known.get(level)!;
}

function build({ arcade, enemies }: Level): Stage {
  const scripted = arcade?.events ?? [];
  const converted = arcade?.hasUnits === false ? [] : eventsForUnits(enemies, scripted);
  const events = [...scripted, ...converted].sort((a, b) => a.x - b.x);
  return { events, terrain: terrainOf(events), power: arcade?.power ?? 0 };
}
