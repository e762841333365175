/** `describe`, for tests that need other programs. If any are `missing`, they fail in CI, and elsewhere say that they were skipped. */
export const describeWith = (missing) => (name, tests) => {
  if (!missing.length) return describe(name, tests);
  const reason = `${missing.join(', ')} is not installed`;
  if (process.env.CI === 'true') {
    return test(name, () => {
      throw new Error(`${reason}, and CI must run these tests. .ci/run installs it.`);
    });
  }
  process.stderr.write(`Skipped "${name}": ${reason}.\n`);
  return describe.skip(name, tests);
};
