import { acts, game, place, withFloor } from './support';

test('a T that comes by the longest kick has spun fully, though a corner before it is open', () => {
  const floor = '**........ *......... *.******** *..******* *..*******';
  const state = withFloor(game({ level: 1, choices: { mode: 'marathon' } }), floor);
  place(state, 0, 'T', 1, 5);
  acts(state, 'turn', 'drop');
  expect(state.cleared.spin).toBe('full');
  expect(state.cleared.points).toBe(1200);
});
