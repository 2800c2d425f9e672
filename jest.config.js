module.exports = {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false, tsconfig: { rootDir: '.' } }] },
  setupFiles: ['./test/support/seeded.ts'],
  // Jest's sandbox makes each use of a global slow, and the games use these in their inner loops.
  sandboxInjectedGlobals: [
    'Math',
    'Number',
    'Object',
    'Array',
    'Boolean',
    'String',
    'Map',
    'Set',
    'Int32Array',
    'Uint8Array',
    'Infinity',
  ],
  testTimeout: 60_000,
  // The end-to-end tests mostly wait, so a second worker pays even on two cores.
  maxWorkers: 2,
};
