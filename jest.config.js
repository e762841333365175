module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.{js,jsx}'],
  modulePathIgnorePatterns: ['/\\.refbook/', '<rootDir>/__tests__/fixtures/.*/public/'],
  transform: { '\\.(m?[jt]s|[jt]sx)$': '<rootDir>/__tests__/support/transform.js' },
  transformIgnorePatterns: ['/node_modules/(playwright-core|typescript|esbuild|lodash|axe-core)/'],
  resolver: '<rootDir>/__tests__/support/resolver.js',
  moduleNameMapper: { '\\.css$': '<rootDir>/__tests__/support/class-names.js' },
  // A global is slow to reach from Jest's sandbox, and these are in every hot loop.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Math', 'Number', 'Object', 'String'],
  testTimeout: 60_000,
};
