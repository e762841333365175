import { getButton } from './page';

/** The code blocks that have a Run button. */
export const getRunnableBlocks = (page) =>
  page.locator('[data-language]').filter({ has: page.getByRole('button', { name: 'Run', exact: true }) });

/** The live region under `block`, with the status of each response and any error. */
export const getStepStatus = (block) => block.locator('div[role=status]').first();

/** Waits until the run of `block` has ended, and returns the text of its status. */
export async function waitForStepResult(block) {
  await getStepStatus(block).locator('p').first().waitFor();
  await getButton(block, 'Stop').waitFor({ state: 'detached' });
  return getStepStatus(block).textContent();
}

export async function runStep(block) {
  await getButton(block, 'Run').click();
  return waitForStepResult(block);
}

export const getResponseText = (block) => block.getByRole('tabpanel').locator('code').textContent();
