import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, LIGHT_CYAN } from '../../../../../video/colour';
import { LIGHT_GREEN, LIGHT_RED, MAGENTA, PINK, RED, WHITE, YELLOW, rgb, shaded } from '../../../../../video/colour';
import { darkInk, ink, type Ink } from '../../../../../video/ink';
import type { Art } from '../../../../../video/sprite';
import { ACID, ASHES, BRICK, COAL, CRYSTAL, DOOR, EARTH, EMPTY, FIRE } from '../../../rules/expedition/tiles';
import {
  GATE,
  GOLD,
  GRANITE,
  ICE,
  LAVA,
  OBSIDIAN,
  OIL,
  ORE,
  ROCK,
  RUBBLE,
  SAND,
  SNOW,
  SULPHUR,
  WATER,
} from '../../../rules/expedition/tiles';
import { GATEPOST, SHRINE_WALL } from '../sights';
import { AIRY_COLONNADE, CARVED_WALL, COLONNADE, DOORWAY, PILLAR } from './art/buildings';
import { BRICKS, BUBBLES, CRAGS, FACETS, FLAMES, GLAZE, GRIT, LUMPS } from './art/grains';
import { HATCH, SEAMS, SLAB, SPECKS, SWIRLS, VEINS, WAVES } from './art/grains';
import type { Mood } from '../../moods';

/** What a place can show that is no material: the back of a room, of a shrine and of a solved one, and unseen ground. */
export const BACK_WALL = 30;
export const SHRINE_BACK = 31;
export const SPRING_BACK = 32;
export const UNSEEN = 33;

export interface Surface {
  art: Art;
  /** Of its upper edge, where that lies open. What is built has none. */
  rim?: Ink;
}

function surface(grain: Art, a: Ink, b: Ink, c: Ink, rim = c): Surface {
  return { art: grain.recoloured({ a, b, c }), rim };
}

function built(art: Art): Surface {
  return { art };
}

const FIXED: Record<number, Surface> = {
  [GRANITE]: surface(SLAB, ink(0x444c64, DARK_GREY), ink(0x242838, BLACK), ink(0x606c88, DARK_GREY, GREY)),
  [GATE]: built(COLONNADE),
  [GATEPOST]: built(PILLAR),
  [DOOR]: built(DOORWAY),
  [SHRINE_WALL]: built(CARVED_WALL),
  [SHRINE_BACK]: built(COLONNADE),
  [SPRING_BACK]: built(AIRY_COLONNADE),
  [ROCK]: surface(CRAGS, ink(0x787c84, GREY), ink(0x50545c, DARK_GREY), ink(0x90949c, GREY)),
  [BRICK]: surface(BRICKS, ink(0x943830, RED), ink(0x381414, BLACK), ink(0xb46050, LIGHT_RED)),
  [RUBBLE]: surface(LUMPS, ink(0x988068, BROWN), ink(0x4c3828, BLACK), ink(0xb8a488, GREY)),
  [SAND]: surface(GRIT, ink(0xe0c480, YELLOW), ink(0xc0a060, BROWN, BLACK), ink(0xf0dca0, YELLOW)),
  [SNOW]: surface(SPECKS, ink(0xe8f0f8, WHITE), ink(0xb8cce8, LIGHT_CYAN, BLACK), ink(0xffffff, WHITE)),
  [ASHES]: surface(GRIT, ink(0x685c5c, DARK_GREY), ink(0x504444, BLACK), ink(0x887c78, GREY)),
  [COAL]: surface(LUMPS, ink(0x383c48, DARK_GREY), ink(0x1c1c24, BLACK), ink(0x687088, DARK_GREY, GREY)),
  [SULPHUR]: surface(LUMPS, ink(0xc8d020, YELLOW), ink(0x788018, GREEN, BLACK), ink(0xe8f860, YELLOW, BLACK)),
  [ICE]: surface(GLAZE, ink(0x88c8e8, LIGHT_CYAN), ink(0x68a8d8, CYAN), ink(0xe0f8ff, WHITE, BLACK)),
  [ORE]: surface(
    SEAMS,
    ink(0x686c74, DARK_GREY),
    ink(0x50545c, DARK_GREY),
    ink(0xf09060, LIGHT_RED),
    ink(0x90949c, GREY),
  ),
  [CRYSTAL]: surface(FACETS, ink(0x28b8d0, CYAN), ink(0x204878, BLUE), ink(0xa8fff8, LIGHT_CYAN)),
  [OBSIDIAN]: surface(GLAZE, ink(0x382058, BLUE), ink(0x201038, BLACK), ink(0x9868e0, PINK)),
  [WATER]: surface(
    WAVES,
    ink(0x1850c0, BLUE),
    ink(0x1444a8, BLUE),
    ink(0x4080e8, LIGHT_BLUE),
    ink(0x80c0ff, LIGHT_BLUE),
  ),
  [OIL]: surface(SWIRLS, ink(0x282038, BLACK), ink(0x205050, DARK_GREY), ink(0x704078, MAGENTA)),
  [LAVA]: surface(SWIRLS, ink(0xf05010, LIGHT_RED), ink(0xc02808, RED, BLACK), ink(0xffb828, YELLOW)),
  [ACID]: surface(BUBBLES, ink(0x18b858, GREEN), ink(0x109048, GREEN), ink(0xb0ff60, LIGHT_GREEN, BLACK)),
  [FIRE]: surface(FLAMES, ink(0xff9420, LIGHT_RED), ink(0xf03818, RED), ink(0xfff070, YELLOW)),
};

/** By what a place shows. Boulders and geodes are figures, in front of an empty tile. */
export function surfacesFor({ earth, shadow }: Mood): Record<number, Surface> {
  const soil = darkInk(earth, BROWN);
  const clod = ink(shaded(earth, BLACK, 0.18), RED);
  const grit = darkInk(shaded(earth, WHITE, 0.12), BROWN);
  const rim = ink(shaded(earth, WHITE, 0.2), BROWN);
  const hatch = shaded(shadow, WHITE, 0.045);
  const gloom = (share: number): Ink => darkInk(shaded(shadow, rgb(earth), share), BLACK);
  return {
    ...FIXED,
    [EARTH]: surface(SPECKS, soil, clod, grit, rim),
    [GOLD]: surface(VEINS, soil, clod, ink(0xffd020, YELLOW), rim),
    [EMPTY]: surface(SPECKS, gloom(0.18), gloom(0.13), gloom(0.22)),
    [BACK_WALL]: surface(BRICKS, gloom(0.17), gloom(0.06), gloom(0.22)),
    [UNSEEN]: surface(HATCH, gloom(0), ink(hatch, DARK_GREY), ink(hatch, BLACK)),
  };
}
