// Playwright drives only its own builds of Firefox and WebKit. These are the few commands of
// https://www.w3.org/TR/webdriver2/ that the tests use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findFreePort } from '../../scripts/free-port';
import { createTempDirectory } from './directories';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const TIMEOUT_MS = 30_000;

export const KEYS = { enter: '\uE007' };

export const findExecutable = (name) =>
  process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find((file) => existsSync(file));

/** Retries until `attempt` no longer throws. */
export async function waitUntil(attempt) {
  for (const end = Date.now() + TIMEOUT_MS; ; await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const BROWSERS = {
  Firefox: {
    programs: ['firefox-esr', 'geckodriver'],
    async start(startProgram, port) {
      startProgram('geckodriver', [`--port=${port}`, `--websocket-port=${await findFreePort()}`]);
      // With DNS disabled, it can reach only the IP addresses that a test gives it.
      const prefs = { 'network.dns.disabled': true };
      return { 'moz:firefoxOptions': { binary: findExecutable('firefox-esr'), args: ['-headless'], prefs } };
    },
  },
  WebKit: {
    programs: ['WebKitWebDriver', 'Xvfb'],
    async start(startProgram, port) {
      // It has no headless mode. Xvfb takes a free display, and prints its number.
      const screen = startProgram('Xvfb', [
        '-displayfd',
        '1',
        '-screen',
        '0',
        '1600x1000x24',
        '-nolisten',
        'tcp',
      ]);
      const [display] = await once(screen.stdout, 'data');
      startProgram('WebKitWebDriver', [`--port=${port}`], { DISPLAY: `:${Number(display)}` });
      return {};
    },
  },
};

/**
 * A browser for the tests of one `describe`. Elements are located by XPath, and each command waits for its element.
 */
export function driveBrowser({ start }) {
  const children = [];
  const HOME = createTempDirectory({});
  let sessionUrl;
  let isOpen = false;

  function startProgram(program, args, env) {
    const options = { env: { ...process.env, HOME, ...env }, stdio: ['ignore', 'pipe', 'ignore'] };
    children.unshift(spawn(program, args, options));
    children[0].stdout.resume();
    return children[0];
  }

  async function sendCommand(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(sessionUrl + path, {
        method,
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}. ${value.message}`);
    return value;
  }

  const onElement = (xpath, action, body) =>
    waitUntil(async () => {
      const element = await sendCommand('/element', { using: 'xpath', value: xpath });
      return sendCommand(`/element/${element[ELEMENT]}/${action}`, body);
    });

  beforeAll(async () => {
    const port = await findFreePort();
    const alwaysMatch = await start(startProgram, port);
    sessionUrl = `http://127.0.0.1:${port}`;
    await waitUntil(() => sendCommand('/status'));
    const { sessionId } = await sendCommand('/session', { capabilities: { alwaysMatch } });
    sessionUrl += `/session/${sessionId}`;
    isOpen = true;
    await sendCommand('/window/rect', { width: 1440, height: 900 });
  }, 120_000);

  afterAll(async () => {
    try {
      if (isOpen) await sendCommand('', undefined, 'DELETE');
    } finally {
      children.forEach((child) => child.kill());
    }
  });

  const browser = {
    evaluate: (work, ...args) =>
      sendCommand('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    async open(url) {
      await sendCommand('/url', { url });
      const isHydrated = () => browser.evaluate(() => 'hydrated' in document.documentElement.dataset);
      await waitUntil(async () => expect(await isHydrated()).toBe(true));
    },
    back: () => sendCommand('/back', {}),
    click: (xpath) => onElement(xpath, 'click', {}),
    type: (xpath, text) => onElement(xpath, 'value', { text }),
    async replace(xpath, text) {
      await browser.click(xpath);
      await browser.evaluate(() => document.activeElement.select());
      await browser.type(xpath, text);
    },
    sees: (xpath, text) => waitUntil(async () => expect(await onElement(xpath, 'text')).toContain(text)),
  };
  return browser;
}
