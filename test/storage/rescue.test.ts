import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { RescueCopies } from '../../src/storage/rescue';
import { ROOT, scratch } from '../support/folders';

test.each([
  ['v1', undefined],
  ['v2', '"Town" end\n'],
])('a rescue copy of %s is found and opens', (version, list) => {
  const folder = scratch();
  copyFileSync(join(ROOT, 'test/fixtures', version, 'rescued.json'), join(folder, '1.map.3d3aa263804f.json'));
  expect(new RescueCopies(folder, '/levels/1.map').all()).toMatchObject([{ text: '; Brücke\n |\n-+-\n |\n', list }]);
});

test('files of one name in two folders have a copy each', () => {
  const folder = scratch();
  const copies = ['a/1.map', 'b/1.map'].map((path) => new RescueCopies(folder, path));
  copies.forEach((each, index) => each.add(`text ${index}`));
  expect(copies.map((each) => each.all())).toMatchObject([[{ text: 'text 0' }], [{ text: 'text 1' }]]);
});
