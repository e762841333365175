import { createOperationView } from '../../../../src/openapi/views';
import { renderOperationMarkdown } from '../../../../src/openapi/views/markdown';
import { getText } from '../../../../src/markdown/shared/tree';
import { loadSpec, createSpec } from '../../../support/specs';

const sample = (lang, label = 'Upload file') => ({ lang, label, source: `upload(${lang}, ${label})\r\n` });

async function load(given, samples) {
  const spec = createSpec({ '/a': { get: { 'x-codeSamples': given } } });
  const { api, messages } = await loadSpec(spec, { openapi: { spec: 'openapi/api.yaml', samples } });
  const [operation] = api.operations;
  const view = await createOperationView(api, operation);
  const labels = view.samples.choices.map(({ label }) => label).join(', ');
  return { ...view.samples, labels, messages, markdown: renderOperationMarkdown(api, operation, String) };
}

const SDKS = ['curl', 'dotnet', 'swift', 'node'].map((lang) => sample(lang));

test.each([
  [[], undefined, 'curl, JavaScript, Python, Java, Go, C#, PHP, Ruby'],
  [
    SDKS,
    undefined,
    'curl, C#, Swift, JavaScript, Python, Java, Go, PHP, Ruby, curl (generated), JavaScript (fetch), C# (HttpClient)',
  ],
  [SDKS, ['python', 'js', 'Swift'], 'Python, JavaScript, Swift, JavaScript (fetch)'],
  [SDKS, ['swift'], 'Swift, curl'],
  [[sample('rb', 'v1'), sample('Ruby', 'v2')], ['ruby'], 'Ruby (v1), Ruby (v2), Ruby (Net::HTTP)'],
  [[sample('kotlin'), sample('kt')], ['kotlin', 'go'], 'Kotlin (1), Kotlin (2), Go'],
  [[{ lang: 'Shell', source: 'curl /a' }], ['curl'], 'curl, curl (generated)'],
])('the picker of %j with samples: %j', async (given, samples, expected) => {
  const { labels, messages } = await load(given, samples);
  expect([labels, messages]).toEqual([expected, []]);
});

test("the page has the spec's samples highlighted, and the first generated one", async () => {
  const { choices, code } = await load(SDKS, ['node', 'python']);
  expect(getText(choices[0].tokens)).toBe('upload(node, Upload file)');
  expect(choices[0].tokens.some((token) => token[0] === 'span')).toBe(true);
  expect(choices.slice(1).map(({ tokens }) => tokens)).toEqual([undefined, undefined]);
  expect(code).toContain('urllib');
});

test("the Markdown export has the spec's samples, then the first generated one", async () => {
  const { markdown } = await load(SDKS, ['c#', 'swift', 'curl']);
  expect(markdown.match(/^(### .*|```\w+)$/gm)).toEqual([
    ...['### C#', '```csharp', '### Swift', '```swift', '### curl', '```bash'],
    ...['### C# (HttpClient)', '```csharp'],
  ]);
});

test.each([
  [[], ['pyhton'], /"samples" has "pyhton".*Did you mean "Python"\?/],
  [[{ lang: 'go' }], undefined, /api\.yaml:\d+.*no text in "source"/],
])('%j with samples: %j is reported', async (given, samples, message) => {
  expect((await load(given, samples)).messages).toEqual([expect.stringMatching(message)]);
});
