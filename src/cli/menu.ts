import { GAMES } from '../games/registry';
import { MainMenu } from '../host/menus/main-menu';
import { runOnScreen } from './screen';

/** `diskette` without any words. It loads neither yargs nor a game, so that it is up at once. */
export function menu(): void {
  runOnScreen({}, (app) => app.push(new MainMenu(app, GAMES, {})));
}
