// Installs the packages when they are missing or the lock file has changed. It may use nothing but Node.
const { execSync } = require('node:child_process');
const { existsSync, statSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const installed = join(root, 'node_modules/.package-lock.json');

if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs < statSync(join(root, 'package-lock.json')).mtimeMs
) {
  // The command compiles what it needs when it needs it.
  const env = { ...process.env, REFBOOK_SKIP_PREPARE: '1' };
  execSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    env,
    stdio: 'inherit',
  });
}
