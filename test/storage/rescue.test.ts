import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { RescueCopy } from '../../src/storage/rescue';
import { ROOT, scratch } from '../support/folders';

test('a rescue copy of version 1 is found and opens', () => {
  const folder = scratch();
  copyFileSync(join(ROOT, 'test/fixtures/v1/rescued.json'), join(folder, '1.map.3d3aa263804f.json'));
  expect(new RescueCopy(folder, '/levels/1.map').read()?.text).toBe('; Brücke\n |\n-+-\n |\n');
});

test('files of one name in two folders have a copy each', () => {
  const folder = scratch();
  const copies = ['a/1.map', 'b/1.map'].map((path) => new RescueCopy(folder, path));
  copies.forEach((copy, index) => copy.write(`text ${index}`));
  expect(copies.map((copy) => copy.read()?.text)).toEqual(['text 0', 'text 1']);
});
