import { basename, join } from 'node:path';
import { LANDSCAPES } from '../../src/games/registry';
import { gridLines } from '../../src/landscape/render/picture';
import { pictureOf, type LandscapeMap } from '../../src/landscape/scenario/map';
import { findPacks } from '../../src/levels/disk/library';
import type { Pack } from '../../src/levels/packs';
import { flat } from '../support/archives';
import { scratch } from '../support/folders';

export const packsAt = (path: string, players?: number) =>
  findPacks({ path, players, isThorough: true }, [LANDSCAPES]) as Pack<LandscapeMap>[];
export const packOfFiles = (tree, path = '') => packsAt(join(scratch(flat(tree)), path))[0];
export const gridOf = ({ levels }: Pack<LandscapeMap>, seed = 1) =>
  [...gridLines(pictureOf(levels.at(-1)!, seed).advance())].join('');
export const remarksOn = (...packs: Pack[]) =>
  packs.flatMap(({ reports }) =>
    reports.flatMap(({ diagnostics }) => diagnostics.map(({ severity, message }) => `${severity}: ${message}`)),
  );

/** Each as `FILE:LINE message`. */
export const placedRemarksOn = ({ reports }: Pack) =>
  reports.flatMap(({ path, diagnostics }) =>
    diagnostics.map(({ line, message }) => `${basename(path)}:${line} ${message}`),
  );
