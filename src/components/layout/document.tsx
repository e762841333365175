import { withPrefix } from 'gatsby';
import { isValidElement, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { Helmet } from 'react-helmet';
import {
  createNormalizeUrlScript,
  createAnnouncementScript,
  createBaseUrlWarningScript,
  createColorModeScript,
  createWildcardRedirectScript,
  ESCAPE_URL_SCRIPT,
} from '../../browser/inline-scripts';
import type { Frame } from '../../site/types';

const SUSPENDED = '<!--$!-->';

/**
 * Renders a page synchronously, or returns `undefined` if it suspends or throws. Gatsby's streaming renderer then
 * takes over: it can wait for the first, and reports the second.
 */
export async function renderBody(body: ReactNode, attemptCount = 2): Promise<string | undefined> {
  // Gatsby renders two pages at once and Helmet's state is global. In a separate task, each page finishes before the
  // next one starts.
  await new Promise((resolve) => setImmediate(resolve));
  try {
    const html = renderToString(body);
    if (!html.includes(SUSPENDED)) return html;
  } catch {
    // Rendered again by Gatsby.
  }
  Helmet.renderStatic();
  // A lazy component suspends once, and its module is loaded by the next task.
  return attemptCount > 1 ? renderBody(body, attemptCount - 1) : undefined;
}

/** Inline scripts that must run before the first paint, or even if the bundles fail to load. */
export function renderStartupScripts({ path, layout }: Frame): ReactNode[] {
  const scripts = [
    createColorModeScript(layout.colorMode),
    layout.announcement?.isCloseable && createAnnouncementScript(layout.announcement.id),
    ESCAPE_URL_SCRIPT,
    layout.wildcardRedirects && createWildcardRedirectScript(layout.wildcardRedirects),
    createNormalizeUrlScript(path),
    path === '/' && createBaseUrlWarningScript(withPrefix('/')),
  ];
  return [<script key="start-up" dangerouslySetInnerHTML={{ __html: scripts.filter(Boolean).join(';') }} />];
}

/** Gatsby inlines the whole stylesheet in every page. A link lets the browser cache one copy. */
export const linkStylesheets = (head: ReactNode[]): ReactNode[] =>
  head.map((node) => {
    const href =
      isValidElement<{ 'data-href'?: string }>(node) && node.type === 'style' && node.props['data-href'];
    return href ? <link key={href} rel="stylesheet" href={href} /> : node;
  });
