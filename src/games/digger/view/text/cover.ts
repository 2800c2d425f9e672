import { attribute } from '../../../../video/attributes';
import { BLACK, BLUE } from '../../../../video/colour';
import type { TextCover } from '../../../view';

export const cover: TextCover = (pane) => pane.fill('░', attribute(BLUE, BLACK));
