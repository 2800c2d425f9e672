import { attribute } from '../../../../video/attributes';
import { BLACK, BLUE } from '../../../../video/colour';
import type { TextCover } from '../../../view';

export const tetrisCover: TextCover = (pane) => pane.fill('░', attribute(BLUE, BLACK));

export const duplixCover: TextCover = (pane) => pane.fill('░', attribute(BLUE, BLACK));
