const { readdirSync } = require('node:fs');
const js = require('@eslint/js');
const ts = require('typescript-eslint');

const folders = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
const layers = folders(`${__dirname}/src`);
const games = folders(`${__dirname}/src/games`);

/** Bans module names in `import` and, because much is loaded late, in `require` too. */
function boundary(files, allowedLayers, { pure = false, blessed = false, alsoBanned = [] } = {}) {
  const others = [...layers.filter((layer) => !allowedLayers.includes(layer)), ...alsoBanned];
  const bans = [
    [
      `^(\\.\\.?\\x2f)+(${others.join('|') || '$^'})(\\x2f|$)`,
      'This import crosses a boundary: see docs/architecture.md.',
    ],
  ];
  if (!blessed) bans.push(['^blessed', 'Only src/terminal may use blessed.']);
  if (pure) bans.push(['^(node:|fs$|path$|os$|child_process$)', 'This layer knows nothing of files or processes.']);
  const syntax = bans.flatMap(([pattern, message]) => [
    {
      selector: `:matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern}/]`,
      message,
    },
    { selector: `CallExpression[callee.name='require'][arguments.0.value=/${pattern}/]`, message },
  ]);
  const rules = { 'no-restricted-syntax': ['error', ...syntax] };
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

module.exports = ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  // `require` inside a function is how the menu starts without loading what it does not need.
  { rules: { '@typescript-eslint/no-require-imports': 'off', 'no-control-regex': 'off', eqeqeq: 'error' } },
  // A bot is a generator so that it may yield, and a quick one never needs to.
  { files: ['src/games/*/bot.ts'], rules: { 'require-yield': 'off' } },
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
  boundary('src/video/**', ['core', 'video'], { pure: true }),
  boundary('src/landscape/**', ['core', 'landscape'], { pure: true }),
  boundary('src/terminal/**', ['core', 'video', 'terminal'], { blessed: true }),
  boundary('src/sound/**', ['core', 'sound']),
  boundary('src/storage/**', ['core', 'storage']),
  boundary(
    'src/host/**',
    layers.filter((layer) => !['cli', 'terminal'].includes(layer)),
  ),
  boundary('src/work/**', layers),
  boundary('src/cli/**', layers),
  ...games.map((game) =>
    boundary(`src/games/${game}/**`, ['core', 'video', ...(['digger', 'viewer'].includes(game) ? ['landscape'] : [])], {
      pure: true,
      alsoBanned: ['registry', ...games.filter((other) => other !== game)],
    }),
  ),
);
