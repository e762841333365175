import { highlightCode } from '../../markdown/highlight';
import { getApiRulesPath } from '../samples/api-rules';
import { createRequestForm } from '../samples/request-form';
import { normalizeLanguageName, listSampleLanguages, type Language } from '../../http/codegen/language-names';
import { generateSample } from '../../http/codegen/generate-sample';
import type { Api, ApiOperation, Exchange } from '../model/types';
import { escapeMarkdown, toCodeFence } from '../../markdown/escape';
import type { SampleChoice, SamplesView } from './types';

/** Distinguishes a generated sample from the spec's in the same language. */
const CLIENTS: Record<Language, string> = {
  curl: 'generated',
  JavaScript: 'fetch',
  Python: 'urllib',
  Java: 'HttpClient',
  Go: 'net/http',
  'C#': 'HttpClient',
  PHP: 'cURL',
  Ruby: 'Net::HTTP',
};

const GRAMMARS: Record<string, string> = {
  curl: 'bash',
  Shell: 'bash',
  CLI: 'bash',
  HTTPie: 'bash',
  'C#': 'csharp',
  'C++': 'cpp',
  'F#': 'fsharp',
  'Visual Basic': 'vb',
};

/** The language's name in a code fence. */
export const getFenceLanguage = (language: string): string =>
  GRAMMARS[language] ?? language.toLowerCase().replace(/[^\w-]/g, '');

/** `source` is unset for a generated sample. */
type Choice = Pick<SampleChoice, 'label' | 'language'> & { source?: string };

/**
 * The spec's samples come first, unless `samples` sets an order. Generated ones in a language of the spec's come
 * last.
 */
function listSampleChoices({ settings }: Api, { codeSamples }: ApiOperation): Choice[] {
  const order = settings.samples?.map(normalizeLanguageName);
  const specSamples = codeSamples.filter(({ language }) => order?.includes(language) ?? true);
  const hasSpecSample = (name: string): boolean => specSamples.some(({ language }) => language === name);
  const specChoices = specSamples.map((sample): Choice => {
    const { language, label, source } = sample;
    const sameLanguage = specSamples.filter((other) => other.language === language);
    const isLabelUnique = label && sameLanguage.every((other) => other === sample || other.label !== label);
    const suffix = isLabelUnique ? label : sameLanguage.indexOf(sample) + 1;
    return { language, source, label: sameLanguage.length > 1 ? `${language} (${suffix})` : language };
  });
  const generatedLanguages = listSampleLanguages(settings.samples);
  const getRank = ({ language }: Choice): number => (order ? [...order, language].indexOf(language) : 0);
  const first = [
    ...specChoices,
    ...generatedLanguages
      .filter((name) => !hasSpecSample(name))
      .map((name) => ({ language: name, label: name })),
  ];
  const last = generatedLanguages
    .filter(hasSpecSample)
    .map((language) => ({ language, label: `${language} (${CLIENTS[language]})` }));
  return [...first.toSorted((a, b) => getRank(a) - getRank(b)), ...last];
}

/** The spec's samples, and the first generated one. */
export function renderSamplesMarkdown(api: Api, operation: ApiOperation): string[] {
  const choices = listSampleChoices(api, operation);
  const first = choices.find(({ source }) => source === undefined)!;
  const included = choices.filter((choice) => choice.source ?? choice === first);
  return included.flatMap(({ label, language, source }) => [
    ...(included.length > 1 ? [`### ${escapeMarkdown(label)}`] : []),
    toCodeFence(
      source ?? generateSample(language as Language, createRequestForm(api, operation)),
      getFenceLanguage(language),
    ),
  ]);
}

/** A request that the API sends has no generated samples, so its handlers' samples follow its description. */
export const renderHandlerSamples = ({ codeSamples }: Exchange): string[] =>
  codeSamples.flatMap(({ language, label, source }) => [
    `**${escapeMarkdown(label ? `${language}: ${label}` : language)}**`,
    toCodeFence(source, getFenceLanguage(language)),
  ]);

const getBuilderSettings = (
  api: Api,
  operation: ApiOperation,
): Omit<SamplesView, 'form' | 'code' | 'choices'> => ({
  tryIt: api.settings.tryIt,
  sandbox: api.settings.sandbox,
  apiId: api.id,
  slug: operation.slug,
  schemasPath: getApiRulesPath(api, operation),
});

export async function createSamplesView(api: Api, operation: ApiOperation): Promise<SamplesView> {
  const form = createRequestForm(api, operation);
  const choices: SampleChoice[] = [];
  for (const { label, language, source } of listSampleChoices(api, operation)) {
    const tokens = source === undefined ? undefined : await highlightCode(source, getFenceLanguage(language));
    choices.push({ label, language, tokens });
  }
  const first = choices.find(({ tokens }) => !tokens)!.language as Language;
  const curl = generateSample('curl', form);
  const code = generateSample(first, form);
  return { form, curl, code, choices, ...getBuilderSettings(api, operation) };
}

/** As much of a `SamplesView` as the inputs for a server and for credentials need. */
export function createConnectionView(api: Api, operation: ApiOperation): SamplesView {
  const { method, path, servers, security } = createRequestForm(api, operation);
  const form = { method, path, servers, security, parameters: [], bodies: [] };
  return { form, code: '', choices: [], ...getBuilderSettings(api, operation) };
}
