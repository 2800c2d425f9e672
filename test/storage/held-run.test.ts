import fs, { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { HeldRun } from '../../src/storage/runs/held-run';
import { scratch } from '../support/folders';

afterEach(() => jest.restoreAllMocks());

/** A run whose checkpoint reaches the disk only when the test says so. */
function withSlowCheckpoint() {
  const writeFile = jest.spyOn(fs, 'writeFile').mockImplementation(() => undefined);
  const held = new HeldRun(scratch(), 'tetris');
  held.checkpoint(Buffer.from('checkpoint'));
  const finishCheckpoint = () => {
    const [path, bytes, , done] = writeFile.mock.calls[0] as unknown as [string, Buffer, object, (error) => void];
    writeFileSync(path, bytes);
    done(null);
  };
  return { held, finishCheckpoint, names: () => readdirSync(dirname(held.path)) };
}

test("a checkpoint becomes the run's file", () => {
  const { held, finishCheckpoint } = withSlowCheckpoint();
  finishCheckpoint();
  expect(readFileSync(held.path, 'utf8')).toBe('checkpoint');
});

test('a slow checkpoint does not undo a later write', () => {
  const { held, finishCheckpoint, names } = withSlowCheckpoint();
  held.write(Buffer.from('the end'));
  finishCheckpoint();
  expect(readFileSync(held.path, 'utf8')).toBe('the end');
  expect(names()).toEqual([basename(held.path)]);
});

test('a slow checkpoint does not bring back a run that has been removed', () => {
  const { held, finishCheckpoint, names } = withSlowCheckpoint();
  held.remove();
  finishCheckpoint();
  expect(names()).toEqual([]);
});
