import fs from 'node:fs';
import path from 'node:path';
import { getDirectorySize, listFiles, readText, removePath } from '../files.mts';
import { MeasurementError, measureCommands } from '../processes.mts';
import type { Sample } from '../results.mts';
import type { Job, Tool } from '../types.mts';

/** Parses lines such as `success Building static HTML for pages - 1.2s` into seconds by stage. */
function parseStages(logFile: string): Sample {
  const matches = [...readText(logFile).matchAll(/^success (.+?) - ([\d.]+) ?s/gm)];
  return Object.fromEntries(
    matches.map(([, name = '', seconds]) => [name.replace(/\d+/g, 'n'), Number(seconds)]),
  );
}

const createBuildCommand = (tool: Tool) => tool.createCommand('build', ...(tool.buildArguments ?? []));

export function listColdBuildCommands(tool: Tool): string[][] {
  return [...(tool.listGenerateCommands?.() ?? []), createBuildCommand(tool)];
}

/** Writes the job's site with no caches, in its directory plus `suffix`, and returns the job for that directory. */
export async function createColdSite(job: Job, suffix = ''): Promise<Job> {
  const directory = job.directory + suffix;
  removePath(directory);
  await job.tool.writeSite(directory, job.example);
  return { ...job, directory };
}

/** Leaves the site built, for the parts that read its output. */
export async function measureBuild(job: Job): Promise<Sample> {
  const outputDirectory = path.join(job.directory, job.tool.outputDirectory);
  try {
    const usage = await measureCommands(listColdBuildCommands(job.tool), await createColdSite(job));
    // A tool may succeed without having read the spec, and its time would then be too low.
    const apiPath = job.tool.getOperationPath(job.example.operation);
    if (![apiPath, `${apiPath}.html`].some((name) => fs.existsSync(path.join(outputDirectory, name))))
      throw new MeasurementError(`no page at ${apiPath}`);
    return {
      ...usage,
      ...getDirectorySize(outputDirectory),
      htmlFileCount: listFiles(outputDirectory).filter((name) => name.endsWith('.html')).length,
      stages: parseStages(job.logFile),
    };
  } catch (error) {
    removePath(outputDirectory);
    throw error;
  }
}

/** Appends a unique sentence to the example's guide, and returns the sentence. */
export function editGuide({ directory, tool, example }: Job): string {
  const sentence = `This guide was edited at ${Date.now()}`;
  fs.appendFileSync(path.join(directory, tool.getSourceFile(example.guide, example)), `\n${sentence}\n`);
  return sentence;
}

export async function measureEdit(job: Job): Promise<Sample> {
  const { directory, tool, example } = job;
  const name = tool.getHtmlFile?.(example.guide) ?? `${tool.getDocPath(example.guide)}/index.html`;
  const htmlFile = path.join(directory, tool.outputDirectory, name);
  if (!fs.existsSync(htmlFile)) throw new MeasurementError('not built');
  const sentence = editGuide(job);
  const { seconds } = await measureCommands([createBuildCommand(tool)], job);
  if (!readText(htmlFile).includes(sentence)) throw new MeasurementError('stale output');
  return { seconds, stages: parseStages(job.logFile) };
}

export async function measureCheck(job: Job): Promise<Sample> {
  const copy = await createColdSite(job, '-check');
  const runCheck = async () => (await measureCommands([job.tool.createCommand('check')], copy)).seconds;
  return { cold: await runCheck(), cached: await runCheck() };
}
