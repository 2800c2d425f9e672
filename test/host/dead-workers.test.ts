import { showTask } from '../../src/host/ui/task-screen';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function hostWhoseTasksDie() {
  const host = new TimedHost();
  host.tasks.start = (_name, _input, listener) => {
    const timer = setTimeout(() => listener.failed('it has died'), 10);
    return () => clearTimeout(timer);
  };
  return host;
}

test('a level whose loading dies is reported, and the run can be left', () => {
  const host = hostWhoseTasksDie();
  host.play('digger');
  host.wait(100);
  expect(host.text).toContain('The levels cannot be read: it has died.');
  host.key('enter');
  expect(host.text).toContain('This level cannot be loaded');
  host.key('escape');
  expect(host.text).toContain('Resume');
});

test('the screen that waits for a task makes way for the report of its death', () => {
  const host = hostWhoseTasksDie();
  host.play('tetris');
  const then = jest.fn();
  showTask(host.app, 'Reading levels', 'packsFor', {} as never, then);
  host.wait(100);
  expect(host.text).toContain('it has died');
  host.key('enter');
  expect(host.text).not.toContain('Reading levels');
  expect(then).not.toHaveBeenCalled();
});
