import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { waitForBuildLock, acquireLock } from '../../../src/gatsby/workspace/lock';
import { writeStateManifest, discardInvalidState } from '../../../src/gatsby/workspace/state-manifest';
import { createTempDirectory, writeFiles } from '../../support/directories';

test('a second run for the same purpose is rejected, and a build can run beside develop', () => {
  const root = createTempDirectory();
  const locks = [acquireLock(root, 'develop'), acquireLock(root, 'build')];
  expect(() => acquireLock(root, 'develop')).toThrow(`Another "develop" is running in ${root}.`);
  locks.forEach((lock) => closeSync(lock));
});

test('a build waits while any process has the lock, and starts as soon as that is killed', async () => {
  const root = createTempDirectory();
  const lock = acquireLock(root, 'build');
  const orphan = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], {
    stdio: ['ignore', 'ignore', 'ignore', lock],
  });
  closeSync(lock);
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  const waiting = waitForBuildLock(root);
  expect(log.mock.calls).toEqual([[`Waiting for another build of ${root} to end.`]]);
  orphan.kill('SIGKILL');
  await once(orphan, 'exit');
  closeSync(await waiting);
  log.mockRestore();
});

test.each([
  ['is as it was left', true, () => {}],
  ['has a file cut off', false, (project) => truncateSync(join(project, '.cache/data/data.mdb'), 2)],
  ['has lost a page', false, (project) => rmSync(join(project, 'public/index.html'))],
  ['came from other Gatsby files', false, (project) => writeFiles(project, { 'package.json': '{ }' })],
  ['was in use by a run that never ended', false, discardInvalidState],
])("Gatsby's state that %s is kept: %s", (_, isKept, damage) => {
  const project = createTempDirectory({
    'package.json': '{}',
    '.cache/data/data.mdb': 'whole',
    'public/index.html': '',
  });
  writeStateManifest(project);
  damage(project);
  discardInvalidState(project);
  expect(['.cache', 'public'].map((name) => existsSync(join(project, name)))).toEqual([isKept, isKept]);
});
