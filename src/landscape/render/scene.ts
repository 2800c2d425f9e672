import type { Size } from '../../core/geometry';
import type { TextFile } from '../../text/text-file';
import { parse } from '../language/parser';
import type { Program } from '../language/syntax';
import { Script } from '../script/script';
import { functionNameFor } from './algorithms';
import { layOut, type Layer } from './layout';
import { reachedLayers, refuseHazards } from './limits';

/** A Landscape.txt, with what lies beside it. */
export interface Source {
  file: TextFile;
  scriptFile?: TextFile;
  size: Size;
  /** It is in an OpenClonk scenario, whose language differs a little. */
  isOpenClonk?: boolean;
}

/** One map, laid out for a size and a seed. */
export interface Scene {
  file: TextFile;
  size: Size;
  layers: Layer[];
  script?: Script;
  /** The layers that call it. */
  scripted: Layer[];
}

/** What a pixel is made of. Without a material, it is sky. Names are in lower case. */
export interface Paint {
  material?: string;
  texture?: string;
  sub: boolean;
  /** In the texture table, if it is from a painted map. */
  index?: number;
}

/** A map whose pixels are all there: a painted one, or one from the older generator. */
export interface Painting {
  size: Size;
  /** A pixel of N has the Nth paint, counted from 1. */
  layers: Paint[];
  pixels: Painters | Uint8Array;
}

/** For each pixel, row by row, the number of the layer that painted it last, or 0. */
export type Painters = Uint16Array | Uint32Array;

/** Fills in the painters of a scene. */
export interface Renderer {
  /** Pixels must be asked for in order. */
  render(from: number, to: number): void;
}

/** A file as one seed reads it. All of this throws Faults. */
export class ParsedFile {
  readonly program: Program;

  constructor(
    private readonly source: Source,
    seed: number,
  ) {
    const { file, scriptFile } = source;
    let script: Script | undefined;
    this.program = parse(
      file,
      seed,
      (name) => scriptFile !== undefined && (script ??= new Script(scriptFile)).has(name),
      source.isOpenClonk,
    );
  }

  /** By default, the last map. */
  scene(mapIndex = -1): Scene {
    const { file, size, scriptFile } = this.source;
    const layers = layOut(this.program.maps.at(mapIndex)!, size);
    const reached = reachedLayers(layers[0]);
    refuseHazards(file, reached);
    const scripted = reached.filter(({ algorithm }) => algorithm === 'script');
    // A script of its own, so that a fault in one map's functions does not spoil the next map.
    const script = scripted.length && scriptFile ? new Script(scriptFile) : undefined;
    for (const layer of scripted) script?.entry(functionNameFor(layer));
    if (script) script.random.state = this.program.state;
    return { file, size, layers, script, scripted };
  }
}
