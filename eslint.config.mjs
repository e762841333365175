import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';
import { createLayerRule } from './scripts/eslint/layer-rule.mts';
import { vocabularyRule } from './scripts/eslint/vocabulary-rule.mts';

const restrictImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

const MODEL_DIRECTORIES = [
  'openapi',
  'reference',
  'checks',
  'config',
  'content',
  'markdown',
  'output',
  'search',
  'site',
  'support',
];

/** The directories of src/ and plugins/, from the top down. One imports only from those on later lines, types included. */
const LAYERS = [
  ['templates'],
  ['components'],
  ['browser'],
  ['cli'],
  ['verify', 'mcp'],
  ['gatsby'],
  ['importers'],
  ['gatsby-transformer-text'],
  ['init'],
  ['output'],
  ['search'],
  ['site'],
  ['checks'],
  ['content'],
  ['reference'],
  ['gatsby-source-openapi'],
  ['mock'],
  ['openapi'],
  ['markdown'],
  ['http'],
  ['json-schema'],
  ['config'],
  ['support'],
];

/** The same inside src/openapi. The files at its top order the stages, and no directory imports them. */
const OPENAPI_LAYERS = [
  ['diff'],
  ['views'],
  ['samples'],
  ['shared'],
  ['validate'],
  ['model'],
  ['transform'],
  ['load'],
];

export default defineConfig(
  {
    ignores: [
      'dist',
      '**/public',
      '**/.cache',
      '**/.refbook',
      'bench/scratch',
      '__tests__/fixtures/docusaurus*',
      'src/gatsby-types.d.ts',
    ],
  },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
    plugins: {
      'react-hooks': hooks,
      refbook: {
        rules: {
          layers: createLayerRule(LAYERS),
          'openapi-layers': createLayerRule(OPENAPI_LAYERS, ['src/openapi']),
          vocabulary: vocabularyRule,
        },
      },
    },
    rules: {
      'refbook/vocabulary': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['__tests__/**/*.{js,jsx}'],
    languageOptions: { globals: globals.jest },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'fc.assert returns a promise, and asserts nothing unless it is awaited.',
        },
      ],
    },
  },
  {
    files: ['src/*/**/*.{ts,tsx}', 'plugins/**/*.ts'],
    rules: { 'refbook/layers': 'error' },
  },
  { files: ['src/openapi/*/**/*.ts'], rules: { 'refbook/openapi-layers': 'error' } },
  {
    files: MODEL_DIRECTORIES.map((directory) => `src/${directory}/**`),
    rules: restrictImports({
      regex: '^(gatsby|react)(-|/|$)',
      message: 'Models are plain functions: they know neither Gatsby nor React.',
    }),
  },
  {
    files: ['src/reference/*.ts'],
    ignores: ['src/reference/index.ts'],
    rules: restrictImports({
      regex: '/openapi/|^(gatsby|react)(-|/|$)',
      message:
        'The reference knows neither Gatsby, React nor a format. Add what you need to ReferenceProvider.',
    }),
  },
  {
    files: [
      'src/{browser,components,templates}/**',
      'src/*/shared/**',
      'src/{http,json-schema,mock,openapi/validate}/**',
      'gatsby-{browser,ssr}.tsx',
    ],
    ignores: [
      'src/http/client.ts',
      'src/http/client/**',
      'src/mock/{describe-api,server}.ts',
      'src/mock/infer/**',
    ],
    rules: restrictImports({
      regex: `^node:|\\.\\./(${[...MODEL_DIRECTORIES, 'gatsby', 'cli'].join('|')})/(?!shared/|validate/|[A-Z]|use-)|\\./src/(?!browser|components|styles)`,
      allowTypeImports: true,
      message:
        'Browser code takes only types from build code. What both sides run lives in a shared/ directory.',
    }),
  },
);
