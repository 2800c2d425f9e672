// For dependency-cruiser. Imports of types count too.
module.exports = {
  forbidden: [{ name: 'no-circles', severity: 'error', from: {}, to: { circular: true } }],
  options: { includeOnly: '^src', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
