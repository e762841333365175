import type { PreRenderHTMLArgs } from 'gatsby';
import { isValidElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createConsentScript, DEFERRED_ANALYTICS_ID } from '../../browser/analytics';
import type { Additions } from '../../site/layout/types';

const isGtagNode = (node: ReactNode): boolean => isValidElement(node) && /google-gtag/.test(node.key ?? '');

/** Drops gatsby-plugin-google-gtag's preconnects, and moves its scripts into an inert `<template>`. */
export function deferAnalytics(page: PreRenderHTMLArgs, consent: NonNullable<Additions['consent']>): void {
  const body = page.getPostBodyComponents();
  // As a string, since React hoists an async script element out of a template, and it would load before consent.
  const scripts = renderToStaticMarkup(body.filter(isGtagNode));
  page.replacePostBodyComponents(body.filter((node) => !isGtagNode(node)));
  page.replaceHeadComponents([
    ...page.getHeadComponents().filter((node) => !isGtagNode(node)),
    <template key="analytics" id={DEFERRED_ANALYTICS_ID} dangerouslySetInnerHTML={{ __html: scripts }} />,
    <script key="consent" dangerouslySetInnerHTML={{ __html: createConsentScript(consent) }} />,
  ]);
}

/**
 * React would drop `onload` and reject a string `style`, and writes raw HTML only inside an element. So the wrapper
 * element is closed before `html`, and reopened after it.
 */
export const renderRawHead = (html: string): ReactNode[] =>
  html ? [<noscript key="head" dangerouslySetInnerHTML={{ __html: `</noscript>${html}<noscript>` }} />] : [];
