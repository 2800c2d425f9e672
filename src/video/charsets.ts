import { QUADRANTS } from './blocks';

/** The characters that a screen has: all, those of an IBM card, those of the Linux console's usual fonts, or ASCII. */
export type Charset = 'unicode' | 'cp437' | 'console' | 'ascii';

const BOX_LINES = '─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬';
/** What Lat15 and Uni2 both have of CP437. */
const CONSOLE_SYMBOLS = `${BOX_LINES}♦•‼¶§↑↓→←▲▼¢£¥¿¬½¼¡«»░▒█πµ±≥≤÷≈°·²■ªº`;
const CP437_SYMBOLS = `${CONSOLE_SYMBOLS}☺☻♥♣♠◘○◙♂♀♪♫☼►◄↕▬↨∟↔⌂₧ƒ⌐▓▄▌▐▀αΓΣστΦΘΩδ∞φε∩≡⌠⌡∙√ⁿ`;
const CP437_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß';

/** Each is followed by those that it stands in for. It may need a stand-in itself, and the last one is ASCII. */
const STAND_INS = `
  -─╌–—↔¬⌐ =═≡▬ |│║↕↨⌠⌡ +┌┐└┘├┤┬┴┼╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬♦± └╰ ┘╯ ♦♥♣♠
  .·… ·∙□ :░÷ %▒½¼ ▒▓ #█■ █▌▐ "▀„“” '‘’‚ m▄ <←«≤ ←◄ >→»≥ →► ^↑▲ ▲⌂ v↓▼√ o○°ºσ♂♀φ ■▪◘ •● O◙ΘΩΦ @☺☻
  *☼• ~≈ x× d♪♫δ !‼¡ ?¿ P¶₧ S§ c¢ L£∟ Y¥ fƒ aαª rΓ EΣ tτ eε nπ∩ⁿ uµ 8∞ 2²`;

const STAND_IN_FOR = new Map<string, string>(
  STAND_INS.match(/\S+/g)!.flatMap(([standIn, ...glyphs]) => glyphs.map((glyph) => [glyph, standIn] as const)),
);

const SYMBOLS = { cp437: CP437_SYMBOLS + CP437_LETTERS, console: CONSOLE_SYMBOLS, ascii: '' };

function fitted(glyph: string, charset: keyof typeof SYMBOLS): string {
  if (glyph <= '~' || SYMBOLS[charset].includes(glyph)) return glyph;
  const standIn = QUADRANTS.includes(glyph.charCodeAt(0)) ? (STAND_IN_FOR.get(glyph) ?? '█') : STAND_IN_FOR.get(glyph);
  if (standIn) return fitted(standIn, charset);
  // What is left is somebody's text. A font is likely to have its letters, but a card had only its own.
  if (charset !== 'cp437') return glyph;
  const [unaccented] = glyph.normalize('NFD');
  return unaccented <= '~' ? unaccented : '?';
}

/** Returns a function that gives the nearest character that a screen has. */
export function glyphFitter(charset: Charset): (glyph: number) => number {
  if (charset === 'unicode') return (glyph) => glyph;
  const known = new Map<number, number>();
  return (glyph) => {
    if (glyph < 127) return glyph;
    if (!known.has(glyph)) known.set(glyph, fitted(String.fromCodePoint(glyph), charset).codePointAt(0)!);
    return known.get(glyph)!;
  };
}
