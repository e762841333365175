import { join } from 'node:path';
import { serveDirectory } from '../../../src/output/hosting/static-server';
import { createTempDirectory } from '../../support/directories';
import { describeWith } from '../../support/programs';
import { parseMultipartParts, createRecordingServer } from '../../support/recording-server';
import { getBuildDirectory } from '../../support/sites';
import { BROWSERS, driveBrowser, waitUntil, KEYS, findExecutable } from '../../support/webdriver';

const server = createRecordingServer();
const files = createTempDirectory({ 'box.png': Buffer.from([0, 255]) });
let site;
beforeAll(async () => (site = await serveDirectory(getBuildDirectory('api'), { port: 0 })));
afterAll(() => site?.close());

const getButtonXPath = (name) => `//button[normalize-space()='${name}']`;
const getInputXPath = (label) => `//dialog//*[@id=//label[.='${label}']/@for]`;

for (const [name, kind] of Object.entries(BROWSERS)) {
  describeWith(kind.programs.filter((program) => !findExecutable(program)))(name, () => {
    const browser = driveBrowser(kind);
    const openPage = (path) => browser.open(site.url + path);
    const waitForValue = (readOutput, value) =>
      waitUntil(async () => expect(await browser.evaluate(readOutput)).toBe(value));

    async function openBuilder(path) {
      await openPage(path);
      await browser.click(getButtonXPath('Try it'));
      await browser.replace(getInputXPath('Base URL'), server.url);
    }

    test('reads a page, navigates to the next with no reload, and restores the scroll position on Back', async () => {
      await openPage('docs/parcels/create-parcel');
      await browser.click(`//section[.//details]/div${getButtonXPath('Expand all').slice(1)}`);
      await browser.sees('//main', 'Degrees north');
      await browser.evaluate(() => {
        document.querySelector('a[rel=next]').scrollIntoView({ block: 'center' });
        window.leftAt = Math.round(scrollY);
      });
      await browser.click("//a[@rel='next']");
      await browser.sees('//h1', 'Add a photo');
      await waitForValue(() => scrollY, 0);
      await browser.back();
      await browser.sees('//h1', 'Create a parcel');
      await waitForValue(() => window.leftAt > 500 && Math.round(scrollY) - window.leftAt, 0);
    });

    test('searches, and opens the result', async () => {
      await openPage('docs/overview');
      await browser.click("//header//button[contains(., 'Search')]");
      const field = "//input[@type='search' and contains(@class, 'DocSearch')]";
      await browser.type(field, 'open a door');
      await browser.sees("//*[@role='option']", 'Open a door');
      await browser.type(field, KEYS.enter);
      await browser.sees('//h1', 'Open a door');
    });

    test('switches to dark mode, which persists after a reload', async () => {
      const isDark = () => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 50;
      await openPage('docs/overview');
      await waitForValue(isDark, false);
      await browser.click("//header//button[starts-with(@aria-label, 'Switch between dark')]");
      await waitForValue(isDark, true);
      await openPage('docs/parcels');
      await waitForValue(isDark, true);
    });

    test('sends a request, and shows the response', async () => {
      await openBuilder('docs/parcels/create-parcel');
      await browser.type(getInputXPath('oauth'), 'token');
      await browser.replace(getInputXPath('grams'), '7');
      await browser.click(getButtonXPath('JSON'));
      await browser.sees('//dialog', '"grams": 7');
      // WebKit's driver does not scroll to an element that is partly visible.
      await browser.evaluate(() => document.querySelector('dialog textarea').scrollIntoView());
      await browser.replace(getInputXPath('Body'), '{"grams": 5}');
      await browser.click(getButtonXPath('Send'));
      await browser.sees('//dialog', '"id": 12345678901234567890');
      expect(
        server.requests.map(({ url, headers, body }) => [url, headers.authorization, `${body}`]),
      ).toEqual([['/parcels', 'Bearer token', '{"grams": 5}']]);
    });

    test('sends a file', async () => {
      await openBuilder('docs/parcels/add-photo');
      await browser.type(getInputXPath('photo'), join(files, 'box.png'));
      await browser.click(getButtonXPath('Send'));
      await browser.sees('//dialog', '201 Created');
      expect(await parseMultipartParts(server.requests[0])).toContainEqual([
        'photo',
        ['box.png', 'image/png', [0, 255]],
      ]);
    });
  });
}
