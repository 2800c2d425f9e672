import type { Sliced } from '../../core/progress';
import { t } from '../../text/language';
import type { Cancel } from '../../work/background';
import { inSlices } from '../../work/slices';
import type { App } from './app';
import { barItem } from './key-bar';
import { drawProgress } from './progress';
import type { Screen } from './screen';

/** Stays up for as long as the work takes, which is mostly no time at all, and lets Esc end it. */
export function showSlicedWork<Result>(
  app: App,
  title: string,
  work: Sliced<Result>,
  then: (result: Result) => void,
): void {
  let cancel: Cancel = () => undefined;
  const screen: Screen = {
    overlay: true,
    bar: () => [barItem('escape', t('Cancel'))],
    draw: (frame) => drawProgress(frame, title, { step: t('Loading') }),
    key: (event) => event.name === 'escape' && app.close(screen),
    closed: () => cancel(),
  };
  app.push(screen);
  cancel = inSlices(work, (result) => {
    app.close(screen);
    then(result);
    app.repaintSoon();
  });
}
