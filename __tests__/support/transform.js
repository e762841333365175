// Jest runs CommonJS, so TypeScript and ESM-only packages are converted on the way in.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const { extname } = require('node:path');
const { pathToFileURL } = require('node:url');
const { transformSync } = require('esbuild');

const ESM = /(^|[;}\n])\s*(import|export)\s*[\w{*'"]/;

const TRANSFORM_SOURCE = readFileSync(__filename, 'utf8');

exports.getCacheKey = (code, file) =>
  createHash('sha1').update([TRANSFORM_SOURCE, file, code].join('\0')).digest('hex');

exports.process = (code, file) => {
  const isPackage = file.includes('node_modules');
  if (isPackage && !ESM.test(code)) return { code };
  return transformSync(code, {
    loader: { '.ts': 'ts', '.mts': 'ts', '.tsx': 'tsx' }[extname(file)] ?? (isPackage ? 'js' : 'jsx'),
    format: 'cjs',
    target: 'node26',
    jsx: 'automatic',
    supported: { 'dynamic-import': false },
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(file).href),
      'import.meta.dirname': '__dirname',
    },
    // In a .mjs file, esbuild would take a converted package's whole exports for its default one.
    sourcefile: file.replace(/\.m([jt]s)$/, '.$1'),
    sourcemap: isPackage ? false : 'inline',
  });
};
