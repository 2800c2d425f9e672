const { readdirSync } = require('node:fs');
const js = require('@eslint/js');
const ts = require('typescript-eslint');

const folders = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
const layers = folders(`${__dirname}/src`);
const games = folders(`${__dirname}/src/games`).filter((name) => name !== 'daily');

const UNTYPED_REQUIRE = {
  selector: ":not(TSAsExpression) > CallExpression[callee.name='require']",
  message: "Give a late import its type: require('x') as typeof import('x').",
};

/** Bans module names in `import` and, because games and large libraries are loaded late, in `require` too. */
function boundary(files, allowedLayers, { pure = false, blessed = false, alsoBanned = [] } = {}) {
  const others = [...layers.filter((layer) => !allowedLayers.includes(layer)), ...alsoBanned];
  const bans = [
    [
      // A game has a twists.ts in its rules and one beside them, and `./twists` never leaves its folder.
      `^(?!\\.\\x2ftwists$)(\\.\\.?\\x2f)+(${others.join('|') || '$^'})(\\x2f|$)`,
      'This import crosses a boundary: see docs/architecture.md.',
    ],
  ];
  if (!blessed) bans.push(['^blessed', 'Only src/terminal may use blessed.']);
  if (pure)
    bans.push([
      '^(node:|fs$|path$|os$|child_process$)|\\x2fdisk\\x2f',
      'This layer knows nothing of files or processes.',
    ]);
  const syntax = bans.flatMap(([pattern, message]) => [
    {
      selector: `:matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern}/]`,
      message,
    },
    { selector: `CallExpression[callee.name='require'][arguments.0.value=/${pattern}/]`, message },
  ]);
  const rules = { 'no-restricted-syntax': ['error', UNTYPED_REQUIRE, ...syntax] };
  if (pure) {
    rules['no-restricted-globals'] = ['error', 'Date', 'performance', 'process', 'setTimeout', 'setInterval'];
    rules['no-restricted-properties'] = [
      'error',
      ...['random', 'sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'hypot'].map((property) => ({
        object: 'Math',
        property,
        message: 'A seed must give the same game on every platform.',
      })),
    ];
  }
  return { files: [files], rules };
}

const BASICS = ['core', 'text'];
/** Each may import those before it. */
const HOST_FOLDERS =
  'ui input scores settings session outcome run play replays daily career editor viewer network menus'.split(' ');
const except = (...banned) => layers.filter((layer) => !banned.includes(layer));

/** Rules decide how a replay ends, so they import nothing else of their game, and nothing that draws or reads. */
function gameBoundaries(game) {
  const forRules = [...BASICS, 'engine', ...(game === 'digger' ? ['landscape'] : [])];
  const otherGames = ['registry', ...games.filter((other) => other !== game)];
  const besideRules = readdirSync(`${__dirname}/src/games/${game}`)
    .map((name) => name.replace(/\.ts$/, ''))
    .filter((name) => name !== 'rules');
  return [
    boundary(`src/games/${game}/**`, [...forRules, 'levels', 'video'], { pure: true, alsoBanned: otherGames }),
    boundary(`src/games/${game}/rules/**`, forRules, { pure: true, alsoBanned: [...otherGames, ...besideRules] }),
  ];
}

module.exports = ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  // `require` inside a function is how the menu starts without loading what it does not need.
  { rules: { '@typescript-eslint/no-require-imports': 'off', 'no-control-regex': 'off', eqeqeq: 'error' } },
  // A bot is a generator so that it may yield, and a quick one never needs to.
  { files: ['src/games/*/bot/*.ts', 'bench/people/*.ts'], rules: { 'require-yield': 'off' } },
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', require: 'readonly', module: 'writable', __dirname: 'readonly' },
    },
  },
  {
    files: ['src/**', 'bench/**', 'docs/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  boundary('src/core/**', ['core'], { pure: true }),
  boundary('src/text/**', BASICS, { pure: true }),
  boundary('src/engine/**', [...BASICS, 'engine'], { pure: true }),
  boundary('src/video/**', [...BASICS, 'video'], { pure: true }),
  boundary('src/levels/*', [...BASICS, 'levels'], { pure: true }),
  boundary('src/levels/disk/**', [...BASICS, 'levels', 'storage']),
  boundary('src/landscape/**', [...BASICS, 'levels', 'landscape'], { pure: true }),
  boundary('src/terminal/**', [...BASICS, 'video', 'terminal'], { blessed: true }),
  boundary('src/sound/**', [...BASICS, 'engine', 'sound']),
  boundary('src/net/**', [...BASICS, 'engine', 'net']),
  boundary('src/storage/**', [...BASICS, 'storage']),
  boundary('src/games/*', except('host', 'work', 'cli', 'terminal', 'sound', 'storage', 'net'), { pure: true }),
  boundary('src/work/**', except('host', 'cli', 'terminal')),
  boundary('src/host/**', except('cli', 'terminal')),
  ...HOST_FOLDERS.map((folder, index) =>
    boundary(`src/host/${folder}/**`, except('cli', 'terminal'), { alsoBanned: HOST_FOLDERS.slice(index + 1) }),
  ),
  boundary('src/cli/**', layers),
  boundary('src/build/**', layers),
  boundary('src/launch/**', ['launch', 'cli', 'work']),
  ...games.flatMap(gameBoundaries),
  // The last digit of a sine decides nothing in a picture, so pixel art may curve and turn.
  {
    files: ['src/**/pixels/**'],
    rules: { 'no-restricted-properties': ['error', { object: 'Math', property: 'random' }] },
  },
);
