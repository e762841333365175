import { readPasses } from '../checks/examples/passes';
import { digestSteps, listSteps } from '../checks/examples/steps';
import { updatePages, type SiteContent, type StageResult } from '../content/model';
import type { MarkdownPage } from '../content/types';

/** Gives each guide the time at which `refbook verify` last passed it, unless its steps have changed since. */
export function addLastPasses(content: SiteContent): StageResult {
  const { files, docs, pages } = content;
  const changesByPage = new Map<MarkdownPage, Partial<MarkdownPage>>();
  const { passes, problems } = readPasses(files);
  for (const page of [...docs, ...pages]) {
    const pass = page.frontMatter.verify ? passes[page.file] : undefined;
    if (pass && pass.steps === digestSteps(listSteps(page.parsed.codeBlocks)))
      changesByPage.set(page, { lastPassed: pass.passed });
  }
  return { content: updatePages(content, changesByPage), problems };
}
