import type { Covers } from '../../../view';

export const victory: Covers = {
  cover: () => (require('./blocks') as typeof import('./blocks')).cover,
  textCover: () => (require('./text') as typeof import('./text')).cover,
  pixelCover: () => (require('./pixels/voyage') as typeof import('./pixels/voyage')).cover,
};
