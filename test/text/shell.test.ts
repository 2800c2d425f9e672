import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { joinLine, parseJoinLine } from '../../src/net/address';
import { pathForShell } from '../../src/text/shell';

const PATHS = ['mine/1.map', 'Brückenfurt', 'my levels', "Ann's", '$HOME `id` "x"', '*[1]', '~', '=sh', 'a\\b', '#1!'];
const IPV6 = { host: '::1', port: 47313 };

describe.each(['/bin/sh', '/bin/bash', '/bin/zsh'])('%s', (shell) => {
  const wordsOf = (line: string) =>
    execFileSync(shell, ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' })
      .trimEnd()
      .split('\n');
  const testInShell = existsSync(shell) ? test : test.skip;

  testInShell('reads each path as it was meant', () => {
    expect(wordsOf(PATHS.map((path) => pathForShell(path, 'linux')).join(' '))).toEqual(PATHS);
  });

  testInShell('reads the line for joining at an IPv6 address', () => {
    expect(wordsOf(joinLine(IPV6, 'bakori'))).toEqual(['diskette', 'join', '[::1]:47313', '--code', 'bakori']);
  });
});

test('the menu takes that line with its quotes', () => {
  expect(parseJoinLine(joinLine(IPV6, 'bakori'))).toEqual({ address: IPV6, code: 'bakori' });
});

test.each([
  ['mine\\LEVEL\\LEVEL1.LVL', 'mine\\LEVEL\\LEVEL1.LVL'],
  ['mine\\Level 1.lev', '"mine\\Level 1.lev"'],
  ['a&b,c', '"a&b,c"'],
  ['my levels\\', '"my levels\\\\"'],
  ['100%', '"100%"'],
  ['a%OS%b', '"a"^%"OS"^%"b"'],
  ['-x', './-x'],
])('on Windows, %s is typed as %s', (path, typed) => {
  expect(pathForShell(path, 'win32')).toBe(typed);
});
