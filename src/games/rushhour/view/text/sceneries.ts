import { BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, MAGENTA, RED, type Colour } from '../../../../video/colour';
import type { ArtRow } from '../../../../video/text-art';
import type { Scenery } from '../picture';

// Landmarks have the letters of the buildings in town-art.ts. L is a scenery's own accent.

interface TextScenery {
  ground: Colour;
  leaves: Colour;
  accent: Colour;
  landmarks: ArtRow[][];
}

// prettier-ignore
export const TEXT_SCENERIES: Record<Scenery, TextScenery> = {
  village: { ground: GREEN, leaves: GREEN, accent: BROWN, landmarks: [
    [['/\\__\\', 'LLLLL'],
     ['|∩_.|', 'WWWWW']],
    [['τττττ', 'LLLLL', '"""""'],
     ['τττττ', 'LLLLL', '"""""']],
  ] },
  park: { ground: GREEN, leaves: GREEN, accent: MAGENTA, landmarks: [
    [['♣♣♣', 'ttt', '&&&'],
     [' │ ', ' W ']],
    [[',·,·,', 'tLtLt']],
  ] },
  autumn: { ground: BROWN, leaves: BROWN, accent: RED, landmarks: [
    [['♣♣♣', 'LtL', '&&&'],
     [',│,', 'tWL']],
    [['♠♣♠', 'tLt', '%&%']],
  ] },
  winter: { ground: GREY, leaves: GREEN, accent: GREY, landmarks: [
    [[' /\\ ', ' LL '],
     ['//\\\\', 'tttt']],
    [[' (") ', ' LLL '],
     ['( : )', 'LLLLL']],
  ] },
  beach: { ground: BROWN, leaves: GREEN, accent: CYAN, landmarks: [
    [['/\\/\\', 'tttt'],
     [' (  ', ' W  ']],
    [['.-^-.', 'LLLLL'],
     ['  │  ', '  W  ']],
  ] },
  industry: { ground: DARK_GREY, leaves: DARK_GREY, accent: BROWN, landmarks: [
    [['/|/|_║', 'LLLLLW'],
     ['|_∩__|', 'WWWWWW']],
    [['[≡][≡]', 'LLLwww']],
  ] },
  downtown: { ground: CYAN, leaves: GREEN, accent: CYAN, landmarks: [
    [['┌─┴─┐', 'WWWWW'],
     ['│:::│', 'WLLLW'],
     ['│:::│', 'WLLLW']],
    [['╒══╕', 'WWWW'],
     ['│::│', 'WLLW']],
  ] },
  night: { ground: BLUE, leaves: BLUE, accent: BROWN, landmarks: [
    [['┌───┐', 'ttttt'],
     ['│:.:│', 'tLLLt'],
     ['│.: │', 'tLLLt']],
    [['☼', 'L', '.'],
     ['│', 't']],
  ] },
};
