import { runInNewContext } from 'node:vm';
import { parseColorChoice } from '../../../src/browser/color-mode';
import {
  createNormalizeUrlScript,
  createAnnouncementScript,
  createColorModeScript,
} from '../../../src/browser/inline-scripts';

function runAndGetDataset(script, stored) {
  const dataset = {};
  runInNewContext(script, {
    document: { documentElement: { dataset } },
    localStorage: { getItem: (key) => stored[key] ?? null },
    matchMedia: () => ({ matches: true }),
  });
  return dataset;
}

test.each([
  [{}, undefined, 'light', 'light'],
  [{ defaultMode: 'dark' }, undefined, 'dark', 'dark'],
  [{ defaultMode: 'dark' }, 'light', 'light', 'light'],
  [{ respectPrefersColorScheme: true }, undefined, 'system', 'dark'],
  [{ disableSwitch: true }, 'dark', 'light', 'light'],
  [{ disableSwitch: true, respectPrefersColorScheme: true }, 'light', 'system', 'dark'],
])(
  'with %j and %s stored, the script and the application both choose %s',
  (overrides, theme, themeChoice, expectedTheme) => {
    const settings = { defaultMode: 'light', ...overrides };
    expect(runAndGetDataset(createColorModeScript(settings), { theme })).toEqual({
      themeChoice,
      theme: expectedTheme,
    });
    expect(parseColorChoice(theme ?? null, settings)).toBe(themeChoice);
  },
);

test('an announcement id stays text inside its script', () => {
  const id = '</script>"\\';
  const stored = { 'refbook.announcement.id': id, 'refbook.announcement.dismiss': 'true' };
  expect(createAnnouncementScript(id)).not.toContain('<');
  expect(runAndGetDataset(createAnnouncementScript(id), stored)).toEqual({ announcementDismissed: '' });
  expect(runAndGetDataset(createAnnouncementScript('another'), stored)).toEqual({});
});

test.each([
  ['/next.js', '/next.js/', '/next.js'],
  ['/a', '/base/a/index.html', '/base/a'],
  ['/', '/base/index.html', '/base/'],
  ['/404.html', '/missing/', '/missing/'],
])('the page %s at %s has the URL %s', (path, requestedPath, expected) => {
  const location = new URL(`${requestedPath}?q=1#top`, 'http://127.0.0.1');
  const history = { replaceState: (_state, _title, url) => (location.href = url) };
  runInNewContext(createNormalizeUrlScript(path), { location, history });
  expect(location.href).toBe(`http://127.0.0.1${expected}?q=1#top`);
});
