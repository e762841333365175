import { toJsonObject, type JsonObject } from '../../json-schema/json-value';
import { createWarning, type Problem } from '../../support/problem';
import type { Documents, SpecDocument } from './documents';
import { getChildNode, getNodeLocation, type SpecNode } from './spec-node';

/** An Example Object of the bundled document, and its source. */
export interface BundledExample {
  example: JsonObject;
  node: SpecNode;
}

/** An absolute or root-relative URL works as a link on the page, if its content is not loaded. */
const isLinkUrl = (reference: string): boolean => /^(https?:\/\/|\/)/i.test(reference);

const isBinary = (value: unknown): boolean => typeof value === 'string' && /[\0\uFFFD]/.test(value);

/** Replaces each `externalValue` with its content, which is read under the rules for `$ref`. Returns the files read. */
export async function inlineExternalExamples(
  examples: BundledExample[],
  documents: Documents,
  problems: Problem[],
): Promise<SpecDocument[]> {
  const sources: SpecDocument[] = [];
  for (const { example, node } of examples) {
    const { externalValue: reference } = toJsonObject(node.value);
    const hasValue = ['value', 'dataValue', 'serializedValue'].some((key) => key in example);
    if (typeof reference !== 'string' || hasValue) continue;
    const url = URL.parse(reference, node.document.url);
    const file = url && (await documents.get(url, !/\.(json|ya?ml)$/i.test(url.pathname)));
    if (file && 'url' in file && !isBinary(file.value)) {
      example.value = structuredClone(file.value);
      delete example.externalValue;
      sources.push(file);
    } else if (!isLinkUrl(reference)) {
      const reason = !file
        ? 'It is neither a path nor a URL. Correct it.'
        : 'error' in file
          ? file.error.message
          : 'It is not text. Put it in static/, and use its path on the site.';
      const message = `The externalValue "${reference}" cannot be shown. ${reason}`;
      problems.push(createWarning(getNodeLocation(getChildNode(node, 'externalValue')), message));
    }
  }
  return sources;
}
