import type { Problem } from '../../support/problem';

/** It has its own colors, since the page's stylesheet may be what failed to compile. */
const STYLES = `
  details { position: fixed; z-index: 9999; inset: auto 1rem 1rem; box-sizing: border-box; max-width: 52rem; max-height: 45vh;
    margin: auto; padding: 0.75rem 1rem; overflow: auto; border: 1px solid var(--accent); border-radius: 8px; direction: ltr;
    box-shadow: 0 8px 30px #0003; color: #1c2029; background: #fff8e6; font: 14px / 1.5 system-ui, sans-serif; --accent: #8a5a00 }
  details.error { background: #fdf0ef; --accent: #b3261e }
  details.dark { color: #e6e9ef; background: #2b2210; --accent: #f5c451 }
  details.dark.error { background: #2e1717; --accent: #ff9a91 }
  summary { color: var(--accent); font-weight: 600; cursor: pointer }
  p { margin: 0.5rem 0 0; white-space: pre-wrap; overflow-wrap: anywhere }
  b { font-family: ui-monospace, monospace }
  @media print { details { display: none } }`;

function createElement(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

const formatCount = ({ length }: Problem[], noun: string): string[] =>
  length ? [`${length} ${noun}${length === 1 ? '' : 's'}`] : [];

let overlay: HTMLElement | undefined;
let visibleProblemsJson = '[]';

/** The overlay is outside React, so that it is visible even when the page cannot render. */
export function showProblems(problems: Problem[]): void {
  // An unchanged list stays collapsed or expanded as the user left it.
  if (JSON.stringify(problems) === visibleProblemsJson) return;
  visibleProblemsJson = JSON.stringify(problems);
  overlay?.remove();
  if (problems.length === 0) return;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity !== 'error');
  const title = [...formatCount(errors, 'error'), ...formatCount(warnings, 'warning')].join(', ');
  const rows = [...errors, ...warnings].map(({ file, line, message }) =>
    createElement('p', createElement('b', `${file}:${line}`), ` ${message}`),
  );
  const panel = createElement('details', createElement('summary', title), ...rows);
  panel.setAttribute('role', 'alert');
  panel.toggleAttribute('open', errors.length > 0);
  panel.classList.toggle('error', errors.length > 0);
  panel.classList.toggle('dark', document.documentElement.dataset.theme === 'dark');
  overlay = createElement('div');
  overlay.attachShadow({ mode: 'open' }).append(createElement('style', STYLES), panel);
  document.body.append(overlay);
}
