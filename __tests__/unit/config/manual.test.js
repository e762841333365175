import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../../../src/config/load-settings';
import { settingsSchema } from '../../../src/config/settings';
import { sidebarsSchema } from '../../../src/config/sidebars';
import { parseYamlFile } from '../../../src/config/yaml-file';
import { createMemoryFiles } from '../../../src/support/site-files';
import { listManualCodeBlocks } from '../../support/manual';
import { ROOT } from '../../support/sites';

const anyVariable = new Proxy({}, { get: (_, name) => (/URL/.test(name) ? 'https://example.com' : 'value') });

test.each(listManualCodeBlocks(/^yaml title="content\/site\.yaml"/))(
  'the settings at %s are valid',
  (_, code) => {
    expect(
      loadSettings(createMemoryFiles({ 'content/site.yaml': code, 'content/custom.css': '' }), anyVariable)
        .problems,
    ).toEqual([]);
  },
);

test.each(listManualCodeBlocks(/^yaml title="content\/sidebars\.yaml"/))(
  'the sidebars at %s are valid',
  (_, code) => {
    expect(parseYamlFile('sidebars.yaml', code, sidebarsSchema).problems).toEqual([]);
  },
);

test('no settings example in the manual is skipped by the validation of examples', () => {
  const setting = new RegExp(
    `^(${Object.keys(settingsSchema.shape)
      .filter((key) => !/^(title|image|url)$/.test(key))
      .join('|')}):(?! ['"]?3)`,
  );
  expect(
    listManualCodeBlocks(/^ya?ml(?! title=)/)
      .filter(([, code]) => setting.test(code.replace(/^#.*\n/, '')))
      .map(([location]) => location),
  ).toEqual([]);
});

test('the settings page names every top-level setting', () => {
  const page = readFileSync(join(ROOT, 'docs/settings.md'), 'utf8');
  expect(Object.keys(settingsSchema.shape).filter((key) => !page.includes(`\`${key}`))).toEqual([]);
});
