import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/registry';
import { Draft } from '../../src/host/editor/draft';
import { openEditor } from '../../src/host/editor/editor-screen';
import { Session } from '../../src/host/session/session';
import { scratch } from './folders';
import { TimedHost } from './hosts';
import { packsIn } from './packs';

/** The real editor on one of these files. It needs jest's fake timers. */
export function editing(files, name: string, host = new TimedHost()) {
  const folder = scratch(files);
  const entry = GAMES.find(({ editor }) => editor?.files.test(name))!;
  openEditor(new Session(host.app, entry, {}), new Draft(join(folder, name), entry.editor!.load()));
  host.app.run();
  const press = (names: string) => names.split(' ').forEach((each) => host.key(each));
  const answer = (text: string) => {
    host.app.input([...text].map((letter) => ({ type: 'key', name: letter, text: letter, phase: 'press' })));
    host.wait(300);
    host.key('enter');
  };
  const saved = () => (press('f2'), packsIn(entry.levels!.id, folder)[0]);
  return { host, folder, press, answer, saved, textOf: (path = name) => readFileSync(join(folder, path), 'latin1') };
}
