import fs from 'node:fs';
import { join } from 'node:path';
import { digestSteps, listSteps } from '../../../src/checks/examples/steps';
import { computeDigest } from '../../../src/support/digest';
import { createDiskFiles } from '../../../src/support/site-files';
import { savePasses } from '../../../src/verify/save-passes';
import { createTempDirectory } from '../../support/directories';

afterEach(() => jest.restoreAllMocks());

test('a disk that fills up leaves the record as it was', () => {
  const root = createTempDirectory({ 'content/verified.json': '{}' });
  const { writeSync, writeFileSync } = fs;
  // With room for three bytes, a single write succeeds short, and one that goes on to the end fails.
  jest
    .spyOn(fs, 'writeSync')
    .mockImplementation((descriptor, text) => writeSync(descriptor, text.slice(0, 3)));
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
    writeFileSync(file, text.slice(0, 3));
    throw new Error('ENOSPC');
  });
  const guides = [{ file: 'content/docs/a.md', status: 'passed', digest: 'abc' }];
  expect(() => savePasses(createDiskFiles(root), guides)).toThrow('ENOSPC');
  expect(fs.readdirSync(join(root, 'content'))).toEqual(['verified.json']);
  expect(fs.readFileSync(join(root, 'content/verified.json'), 'utf8')).toBe('{}');
});

test('the digest of a step has the form that existing records in verified.json have', () => {
  const createBlock = (language, code) => ({ file: 'a.md', line: 1, language, meta: '', code });
  const steps = listSteps([
    createBlock('bash', 'curl $API_URL/a'),
    createBlock('http', 'HTTP/1.1 200 OK\n\n{}'),
  ]);
  expect(digestSteps(steps)).toBe(
    computeDigest([['curl $API_URL/a', Array(5).fill(null), ['200', null, '{}\n']]]),
  );
});
