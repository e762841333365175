const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const DEFAULT_LOCATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function locateChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => NAMES.map((name) => join(dir, name)));
  const downloaded = require('playwright-core').chromium.executablePath();
  return [process.env.CHROME_PATH, ...onPath, ...DEFAULT_LOCATIONS, downloaded].find(
    (file) => file && existsSync(file),
  );
}

function findChromium() {
  const found = locateChromium();
  if (!found) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
  return found;
}

/** Installs Debian's package where that is possible, and Playwright's build elsewhere. */
function ensureChromium() {
  if (locateChromium()) return;
  const hasApt = existsSync('/etc/debian_version') && process.getuid() === 0;
  const command = hasApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium'
    : 'npx playwright-core install chromium';
  console.log(`No Chrome or Chromium was found. Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
  findChromium();
}

module.exports = { ensureChromium, findChromium };
