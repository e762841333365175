import { Linter } from 'eslint';
import { checkName, vocabularyRule } from '../../scripts/eslint/vocabulary-rule.mts';

test.each([
  ['outputFolder', 'directory'],
  ['readAnswers', 'response'],
  ['ADDRESSES', 'URL'],
  ['LeftOutNames', 'excluded'],
  ['MOST_PAGES', 'MAX_'],
  ['pagesOf', 'verb and a noun'],
  ['cause', 'error'],
])('the name %s is rejected with the standard term', (name, advice) => {
  expect(checkName(name)).toContain(advice);
});

test.each(['defaultValue', 'placeholder', 'ipAddress', 'mergeAllOf', 'createdAt', 'signIn', 'timestamp'])(
  'the name %s is accepted',
  (name) => expect(checkName(name)).toBeUndefined(),
);

test('the rule reports declarations, and not names that a library or a setting defines', () => {
  const code = [
    "import { folder } from 'library';",
    'const { answers, place = 0 } = folder;',
    'function mendLink(wanted) {}',
    'const { value: twin } = answers;',
  ].join('\n');
  const config = {
    plugins: { refbook: { rules: { vocabulary: vocabularyRule } } },
    rules: { 'refbook/vocabulary': 'error' },
  };
  expect(new Linter().verify(code, config).map(({ line }) => line)).toEqual([3, 3, 4]);
});
