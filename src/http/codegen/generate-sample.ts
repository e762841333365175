import type { Language } from './language-names';
import { insertBodyVariables } from './body-variables';
import { generateCSharp } from './csharp';
import { generateCurl } from './curl';
import { generateGo } from './go';
import { generateJava } from './java';
import { generateJavaScript } from './javascript';
import { generatePhp } from './php';
import { generatePython } from './python';
import { generateRuby } from './ruby';
import { buildRequest, createDefaultInput } from '../build-request';
import type { ExampleIndex } from '../request-examples';
import type { RequestForm, RequestInput } from '../request-form';
import type { HttpRequest } from '../types';

const GENERATORS: Record<Language, (request: HttpRequest) => string> = {
  curl: generateCurl,
  JavaScript: generateJavaScript,
  Python: generatePython,
  Java: generateJava,
  Go: generateGo,
  'C#': generateCSharp,
  PHP: generatePhp,
  Ruby: generateRuby,
};

export const generateCode = (language: Language, request: HttpRequest): string =>
  GENERATORS[language](request);

/** What a sample sends: a reader's input, or one of the spec's examples. */
export type SampleSource = RequestInput | ExampleIndex;

export function generateSample(language: Language, form: RequestForm, source: SampleSource = [0, 0]): string {
  const input = Array.isArray(source) ? createDefaultInput(form, ...source) : source;
  const variables = input.body && form.bodies[input.body.index]?.variables;
  return generateCode(language, insertBodyVariables(buildRequest(form, input), variables));
}
