// Writes schemas/*.json, which give editors completion in site.yaml and sidebars.yaml.
const { mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { loadSource } = require('./load-source');

const ROOT = join(__dirname, '..');
const { createJsonSchemas } = loadSource('config/json-schemas');

mkdirSync(join(ROOT, 'schemas'), { recursive: true });
for (const [name, schema] of Object.entries(createJsonSchemas())) {
  writeFileSync(join(ROOT, 'schemas', `${name}.json`), `${JSON.stringify(schema, null, 2)}\n`);
}
