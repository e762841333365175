import { extractExcerpt } from '../../../src/markdown/code/excerpt';

const extractRegion = (file, ...lines) =>
  extractExcerpt(['before', ...lines, 'after'].join('\n'), { file, language: '', region: 'a' }).code;

test.each([
  ['a.sh', '# [START a]', '# [END a]'],
  ['a.py', '#region a', '#endregion'],
  ['a.py', '# #region a', '# #endregion a'],
  ['a.ts', '// #region a', '// #endregion'],
  ['a.rs', '// region: a', '// endregion: a'],
  ['a.java', '//region a', '//endregion'],
  ['a.jsx', '{/* #region a */}', '{/* #endregion */}'],
  ['a.css', '/* #region a */', '/* #endregion */'],
  ['a.cs', '#region a', '#endregion'],
  ['a.cpp', '#pragma region a', '#pragma endregion'],
  ['a.vb', '#Region "a"', '#End Region'],
  ['a.md', '<!-- #region a -->', '<!-- #endregion -->'],
  ['a.sql', '-- region a', '-- end-region'],
  ['a.bat', 'REM #region a', ':: #endregion'],
  ['Dockerfile.dev', '# region a', '# endregion'],
  ['a.unknown', '; [START a]', '; [END a]'],
])('%s has a region between %j and %j', (file, start, end) => {
  expect(extractRegion(file, start, 'code', end)).toBe('code');
});

test.each([
  ['a.sh', '#', '--region eu-west-1 \\'],
  ['a.sh', '#', '-- region eu'],
  ['a.sh', '#', '$region'],
  ['a.yaml', '#', '- region: eu-west-1'],
  ['a.yaml', '#', '# region: eu-west-1'],
  ['a.py', '#', '"region",'],
  ['a.py', '#', "'endregion'"],
  ['a.py', '#', '# region'],
  ['a.js', '//', '...region,'],
  ['a.js', '//', '#region'],
  ['a.js', '//', '* region name'],
  ['a.js', '//', '// region: eu'],
  ['a.js', '//', '"[END a]"'],
  ['a.ini', ';', '[region]'],
  ['script', '#', '--region eu'],
])('in %s, with %s comments, the line %j is content', (file, comment, line) => {
  expect(extractRegion(file, `${comment} [START a]`, line, 'code', `${comment} [END a]`)).toBe(
    `${line}\ncode`,
  );
  expect(extractRegion(file, `${comment} region a`, line, 'code', `${comment} endregion`)).toBe(
    `${line}\ncode`,
  );
});

test('the markers of nested and overlapping regions are removed', () => {
  const lines = [
    '[START b]',
    '[START a]',
    'region c',
    'region: eu',
    'endregion',
    '[END b]',
    'two',
    '[END a]',
  ];
  expect(extractRegion('a.py', ...lines.map((line) => `# ${line}`))).toBe('# region: eu\n# two');
});

test('a marker in the comment syntax of another language is reported as missing', () => {
  expect(() => extractRegion('a.yaml', '// #region a', '// #endregion')).toThrow(
    'a.yaml has no region "a". Put "#region a" and "#endregion" around it, each alone in a comment',
  );
});
