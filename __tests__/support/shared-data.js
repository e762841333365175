import { join } from 'node:path';

/** Other people's data is not in the repository, so even CI may lack it. Its tests then say that they were skipped. */
function locateTestData(variable, name) {
  const directory = process.env[variable] && join(process.env[variable], name);
  const skip = (title) => {
    process.stderr.write(`Skipped "${title}": ${variable} is not set.\n`);
    test.skip(title, () => {});
  };
  return { directory, describeWithData: directory ? describe : skip };
}

export const locateSharedData = (name) => locateTestData('SHARED_DATA_DIR', name);

export const locateRealSpecs = () => locateTestData('REAL_SPECS_DIR', '');
