import fs from 'node:fs';
import path from 'node:path';
import { readText } from './files.mts';
import { SCRATCH } from './packages.mts';
import { writeScaledSite } from './scaled-site.mts';
import { loadSite } from './source.mts';
import type { Doc, Example, Site, Variant } from './types.mts';
import { applyVariant } from './variants.mts';

export const JOURNEY_LINK = 'Continue the tour';

const JOURNEY_GUIDE_COUNT = 4;

/**
 * Selects guides of median length and an operation, the same at every size from 1 up. Appends a link to each guide,
 * so that the same clicks visit the pages in every tool's build.
 */
function addJourney(directory: string, site: Site): Pick<Example, 'guide' | 'journeyGuides' | 'operation'> {
  const isOriginal = (name: string) => !/part-\d/.test(name);
  const readSource = ({ file }: Doc) => readText(directory, file);
  const candidates = site.docs
    .filter((doc) => isOriginal(doc.file) && !doc.release && !readSource(doc).includes('```mermaid'))
    .toSorted((a, b) => readSource(a).length - readSource(b).length);
  const startIndex = Math.max(0, Math.floor((candidates.length - JOURNEY_GUIDE_COUNT) / 2));
  const journeyGuides = candidates.slice(startIndex, startIndex + JOURNEY_GUIDE_COUNT);
  const operations = (site.reference.models[0]?.operations ?? []).filter(
    (operation) => isOriginal(operation.path) && operation.requestBody,
  );
  const [guide] = journeyGuides;
  const operation = operations.find(({ operationId }) => operationId === 'AddDocument') ?? operations[0];
  if (!guide || !operation)
    throw new Error(`${directory} needs a guide and an operation with a request body. Use a larger size.`);

  for (const [index, { file }] of journeyGuides.entries()) {
    const next = journeyGuides[index + 1];
    const target = next ? encodeURI(next.path) : `api:${operation.operationId}`;
    fs.appendFileSync(path.join(directory, file), `\n[${JOURNEY_LINK}](${target})\n`);
  }
  return { guide, journeyGuides, operation };
}

/** Writes the example site, and loads its model, which the conversion for the peers needs. */
export async function prepareExample(size: number, variant: Variant): Promise<Example> {
  const directory = path.join(SCRATCH, 'source', `${variant}-${size}`);
  writeScaledSite(directory, size);
  const site = await loadSite(directory, { checkOnly: true });
  const errors = site.problems.filter(({ severity }) => severity === 'error');
  if (errors.length) {
    const lines = errors.slice(0, 10).map(({ file, line, message }) => `${file}:${line}: ${message}`);
    throw new Error(`The site at size ${size} has ${errors.length} errors:\n${lines.join('\n')}`);
  }
  const example = { directory, size, variant, site, ...addJourney(directory, site) };
  await applyVariant(example);
  return example;
}
