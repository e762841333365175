import { listSampleLanguages } from '../http/codegen/language-names';
import { highlightSample } from '../http/codegen/highlight';
import type { Api } from '../openapi/model/types';
import { getFenceLanguage } from '../openapi/views/samples';
import { parseSampleRequest } from '../http/parse/sample-request';
import { getBlockKind } from '../http/parse/block-kind';
import { generateCode } from '../http/codegen/generate-sample';
import type { LinkTargets } from '../markdown/types';

/** A guide's request in each language that the site's reference shows. The guide's own block is its curl. */
export const createSampleGenerator =
  (apis: Api[]): LinkTargets['samples'] =>
  (fence) => {
    const request = parseSampleRequest(fence);
    if (request instanceof Error) return request;
    const sourceLanguage = getBlockKind(fence.language) === 'http' ? 'HTTP' : 'curl';
    const labels = new Set([sourceLanguage, ...listSampleLanguages(apis[0]?.settings.samples)] as const);
    return [...labels].map((label) =>
      label === sourceLanguage || label === 'HTTP'
        ? { label }
        : { label, language: getFenceLanguage(label), tree: highlightSample(generateCode(label, request)) },
    );
  };
