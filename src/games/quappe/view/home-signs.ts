import { t } from '../../../text/language';
import { BLACK, GREEN, GREY, LIGHT_GREEN, PINK, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { FIELD, HOME_CENTRES, HOME_ROW, flyHome, homeCrocodile, isGirlWaiting, type World } from '../rules/world';
import { alarmStyle } from './captions';
import type { Layout } from './layout';

/** While the homes are above the window, a sign points to each one and tells what is in it. */
export function drawHomeSigns(frame: Frame, { area, rows }: Layout, world: World): void {
  const homes = rows[HOME_ROW];
  if (homes.top + homes.height > 0) return;
  const frogColour = frame.look.colours === 'mono' ? GREY : GREEN;
  // A bar of their own, so that no sign is taken for something on the river.
  frame.fill({ ...area, height: 1 }, ' ', { fg: GREY, bg: BLACK });
  HOME_CENTRES.forEach((centre, home) => {
    const middle = area.x + (centre * area.width) / FIELD;
    if (isGirlWaiting(world, home)) frame.centred(area.y, `↑${t('Girl')}`, { fg: PINK, bg: BLACK }, middle);
    if (world.twist === 'rescue') return;
    if (world.homes[home] !== null) frame.centred(area.y, '•__•', { fg: BLACK, bg: frogColour }, middle);
    else if (homeCrocodile(world)?.home === home) frame.centred(area.y, '↑▼▼▼▼', alarmStyle(frame.look), middle);
    else if (flyHome(world) === home) frame.centred(area.y, `↑${t('Fly')}`, { fg: YELLOW, bg: BLACK }, middle);
    else frame.centred(area.y, `↑${t('HOME')}`, { fg: LIGHT_GREEN, bg: BLACK }, middle);
  });
}
