/** The module that the program starts with, and the part that holds it. */
export const ENTRY = 'src/cli/main.ts';
export const FIRST_PART = 'menu';

/** The program tells the launcher by this event of `process` that it has taken over the screen. */
export const SCREEN_OPENED = 'diskette-screen';
