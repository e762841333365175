// Relevance on another API: node bench/search/questions.mts <questions.tsv> <the spec that they are about>
import path from 'node:path';
import { readText, removePath, writeFiles } from '../files.mts';
import { SCRATCH } from '../packages.mts';
import { runMain } from '../processes.mts';
import { createEngine, loadSite, searchOutput } from '../source.mts';
import type { Site } from '../types.mts';
import { formatHitRates, readTsv } from './queries.mts';

async function createSiteEngine(site: Site): Promise<ReturnType<typeof createEngine>> {
  const files = await searchOutput.files(site);
  return createEngine(async (name) => {
    const file = files.find((file) => file.path.endsWith(`/${name}`));
    if (!file || !('content' in file)) throw new Error(`The search index has no file "${name}".`);
    return JSON.parse(String(file.content));
  });
}

async function main(questionsFile?: string, specFile?: string): Promise<void> {
  if (!questionsFile || !specFile)
    throw new Error('Usage: node bench/search/questions.mts <questions.tsv> <spec>');
  const directory = path.join(SCRATCH, 'search', 'questions');
  removePath(directory);
  writeFiles(directory, { [`openapi/${path.basename(specFile)}`]: readText(specFile) });
  const site = await loadSite(directory);
  const search = await createSiteEngine(site);
  const operations = site.reference.models.flatMap((model) => model.operations);
  const operationIds = new Map(operations.map(({ pagePath, operationId }) => [pagePath, operationId]));

  for (const isQuestion of [false, true]) {
    const results = [];
    for (const [set, query = '', expected = ''] of readTsv(questionsFile)) {
      const { hits } = await search({ query, isQuestion, pageSize: 3 });
      const expectedIds = expected.split('|');
      const rank =
        hits.findIndex(({ url }) => expectedIds.includes(operationIds.get(url.replace(/#.*/, '')) ?? '')) + 1;
      results.push({ set, rank });
      if (rank !== 1 && set === 'tuning' && !isQuestion)
        console.log(`Not first: ${query} (${rank || 'absent'}), after "${hits[0]?.title.join('')}"`);
    }
    for (const set of ['all', 'held-out']) {
      const subset = results.filter((result) => set === 'all' || result.set === set);
      console.log(
        `${isQuestion ? 'Ask' : 'Keyword'} mode, ${set} (${subset.length}): ${formatHitRates(subset)}`,
      );
    }
  }
}

runMain(main);
