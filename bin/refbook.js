#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// Node reuses the compiled code of unchanged modules, which shortens every later start.
require('node:module').enableCompileCache();

// In a checkout, the compiled copy is first brought up to date, so that an old one never runs.
const builder = join(__dirname, '../scripts/build-package.mts');
const ready = existsSync(builder) ? require(builder).buildIfStale() : Promise.resolve();

ready.then(() => require('../dist/cli.js').main(process.argv));
