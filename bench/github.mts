// Builds GitHub's REST description, whole and with Node's default heap: node bench/github.mts
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { listFiles, removePath, getDirectorySize, writeFiles } from './files.mts';
import { SCRATCH, installPackages } from './packages.mts';
import { measureCommands, runMain } from './processes.mts';
import { describeMachine, formatKilobytes, formatMegabytes, formatTable } from './format.mts';
import { listColdBuildCommands } from './parts/build.mts';
import { refbook } from './tools/refbook.mts';

const METHOD = /^(get|put|post|delete|options|head|patch|trace)$/;

async function main(): Promise<void> {
  const spec = fs.readFileSync(
    path.join(installPackages('github'), '@octokit/openapi/generated/api.github.com.json'),
  );
  const site = path.join(SCRATCH, 'github');
  const logFile = path.join(SCRATCH, 'github.log');
  removePath(site);
  writeFiles(site, { 'openapi/api.json': spec });

  delete process.env.NODE_OPTIONS;
  console.error(`Building ${site}. Its output goes to ${logFile}`);
  const { seconds, memory } = await measureCommands(listColdBuildCommands(refbook), {
    directory: site,
    logFile,
    timeoutSeconds: 1800,
  });

  const output = path.join(site, refbook.outputDirectory);
  const files = listFiles(output).map((name) => ({ name, size: fs.statSync(path.join(output, name)).size }));
  const pages = files.filter(({ name }) => name.endsWith('index.html')).sort((a, b) => b.size - a.size);
  const describePage = (index: number) => {
    const page = pages[index];
    if (!page) throw new Error(`${output} has no pages.`);
    const gzipSize = gzipSync(fs.readFileSync(path.join(output, page.name))).length;
    return `/${path.posix.dirname(page.name)}: ${formatKilobytes(page.size)}, ${formatKilobytes(gzipSize)} gzip`;
  };

  const { paths, webhooks, 'x-webhooks': olderWebhooks } = JSON.parse(spec.toString());
  const items = [paths, webhooks, olderWebhooks].flatMap((group) => Object.values<object>(group ?? {}));
  const operationCount = items.flatMap(Object.keys).filter((key) => METHOD.test(key)).length;
  const pageCount = pages.filter(({ name }) => /^docs\/api-reference\/[^/]+\/index\.html$/.test(name)).length;

  const rows = {
    Machine: describeMachine(),
    Spec: `${formatMegabytes(spec.length)}, ${operationCount} operations and webhooks`,
    Pages: `${pages.length}, of which ${pageCount} are operations and webhooks`,
    'Cold build': `${Math.round(seconds)} s`,
    'Peak memory of the largest process': memory ? formatMegabytes(memory) : 'not measured on this system',
    'Output; with hard links counted once': Object.values(getDirectorySize(output))
      .map(formatMegabytes)
      .join('; '),
    'Largest page (HTML)': describePage(0),
    'Median page (HTML)': describePage(pages.length >> 1),
  };
  console.log(formatTable(['', ''], Object.entries(rows)));
  if (pageCount !== operationCount)
    throw new Error(`${operationCount} operations produced ${pageCount} pages.`);
}

runMain(main);
