const US_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/** What the usual non-Latin layouts type with those keys. A space marks a key that types no letter of theirs. */
const LAYOUTS = {
  russian: 'ёйцукенгшщзхъфывапролджэячсмитьбю ',
  ukrainian: 'ґ           ї і        є          ',
  belarusian: '         ў                        ',
  greek: '  ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ   ',
  hebrew: '   קראטוןםפ  שדגכעיחלךף זסבהנמצתץ ',
  arabic: 'ذضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوزظ',
};

/** The key of a US keyboard in whose place a non-Latin letter lies, for terminals that do not say. */
export function placeOfLetter(letter: string): string | undefined {
  if (letter <= '~') return undefined;
  const layout = Object.values(LAYOUTS).find((letters) => letters.includes(letter));
  return layout && US_KEYS[layout.indexOf(letter)];
}
