import type { ThemeName } from '../themes';
import { SOMBRE_THEMES } from './sombre-themes';
import { SUNNY_THEMES } from './sunny-themes';
import type { Theme } from './theme';

const MAKERS: Record<ThemeName, () => Theme> = { ...SUNNY_THEMES, ...SOMBRE_THEMES };
const made: Partial<Record<ThemeName, Theme>> = {};

export function themeNamed(name: ThemeName): Theme {
  return (made[name] ??= MAKERS[name]());
}
