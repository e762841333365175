import { digestSteps } from '../checks/examples/steps';
import type { Site } from '../site/types';
import { createError, hasErrors, normalizeProblems, type Problem } from '../support/problem';
import { assertLanguagesAreUsed, listGuides, loadSiteSteps } from './guides';
import { MockTarget } from './mock-target';
import { GuideRun, type Guide, type RunContext } from './run-guide';
import { SecretMasker } from './secrets/masker';
import { toPrintableText } from './transcript';
import type { GuideResult, RunOptions, RunResult, StepResult } from './types';

const NO_REQUEST = 'This guide has no request to run. Add a curl or http block, or remove "verify: true".';

function maskStep(step: StepResult, secrets: SecretMasker): StepResult {
  const mask = (text: string): string => toPrintableText(text, secrets);
  return {
    ...step,
    name: mask(step.name),
    output: step.output && mask(step.output),
    problems: step.problems.map((problem) => ({
      ...problem,
      message: mask(problem.message).replaceAll('\n', ' '),
    })),
    exchanges: step.exchanges.map((exchange) => ({
      ...exchange,
      request: mask(exchange.request),
      answer: exchange.answer && mask(exchange.answer),
    })),
  };
}

const toNotRun = (step: StepResult): StepResult =>
  step.status === 'planned' ? { ...step, status: 'not run', exchanges: [] } : step;

function getGuideStatus(steps: StepResult[], hasRun: boolean): GuideResult['status'] {
  const worst = (['failed', 'not run', 'planned'] as const).find((status) =>
    steps.some((step) => step.status === status),
  );
  return worst ?? (hasRun ? 'passed' : 'not run');
}

/** Runs `guides` without sending anything, and finds the problems that must stop the real run. */
async function planGuides(
  guides: Guide[],
  context: RunContext,
): Promise<{ plans: Map<Guide, StepResult[]>; problems: Problem[] }> {
  const plans = new Map<Guide, StepResult[]>();
  const problems: Problem[] = [];
  let setup: GuideRun | undefined;
  for (const guide of guides) {
    const run = new GuideRun(guide, context, setup);
    const steps = await run.run();
    if (guide.role === 'setup') setup = run;
    plans.set(guide, steps);
    problems.push(...run.missingVariables);
    const hasNoRequest =
      guide.programs.length === 0 &&
      steps.every(({ exchanges, status }) => exchanges.length === 0 && status !== 'failed');
    if (hasNoRequest && !guide.role) problems.push(createError({ file: guide.file, line: 1 }, NO_REQUEST));
  }
  return { plans, problems };
}

/**
 * Runs the site's set-up steps, the marked guides one after another, and its clean-up steps. A dry run comes first, and
 * nothing is sent while a variable is missing. `onGuide` gets each result as it comes.
 */
export async function verifySite(
  site: Site,
  options: RunOptions,
  onGuide?: (result: GuideResult) => void,
): Promise<RunResult> {
  const secrets = new SecretMasker();
  const marked = listGuides(site, options);
  const setup = await loadSiteSteps(site, 'setup', marked[0]!.apis, options);
  const cleanup = await loadSiteSteps(site, 'cleanup', marked[0]!.apis, options);
  const guides = [setup.guide, ...marked, cleanup.guide].filter((guide) => guide !== undefined);
  assertLanguagesAreUsed(guides, options);
  const mock = options.isMock ? new MockTarget() : undefined;
  const { plans, problems } = await planGuides(guides, { site, options, secrets, isDryRun: true });
  problems.push(...setup.problems, ...cleanup.problems);

  const isBlocked = options.dryRun || hasErrors(problems) || options.signal?.aborted;
  const results: GuideResult[] = [];
  let setupRun: GuideRun | undefined;
  let hasSetupFailed = false;
  for (const [guide, plan] of plans) {
    const { file, path, title, role } = guide;
    const isRun: boolean = !isBlocked && (role === 'cleanup' || !(hasSetupFailed || options.signal?.aborted));
    const run: GuideRun | undefined = isRun
      ? new GuideRun(guide, { site, options, secrets, mock, isDryRun: false }, setupRun)
      : undefined;
    const steps: StepResult[] = (await run?.run()) ?? (options.dryRun ? plan : plan.map(toNotRun));
    const status = getGuideStatus(steps, isRun);
    if (role === 'setup') {
      setupRun = run;
      hasSetupFailed = status !== 'passed';
    }
    const masked = steps.map((step) => maskStep(step, secrets));
    const result: GuideResult = {
      file,
      path,
      title,
      status,
      digest: digestSteps(guide.steps),
      steps: masked,
      role,
    };
    problems.push(...masked.flatMap((step) => step.problems));
    results.push(result);
    onGuide?.(result);
  }
  return { guides: results, problems: normalizeProblems(problems), isMock: options.isMock };
}
