// Few files use fast-check, so it is seeded when it is first imported.
jest.doMock('fast-check', () => {
  const fc = jest.requireActual('fast-check');
  fc.configureGlobal({ seed: 1989, numRuns: 60 });
  return fc;
});
