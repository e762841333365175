import type { GatsbySSR } from 'gatsby';
import { consent, head, slots, withComponents } from 'refbook-additions';
import { deferAnalytics, renderRawHead } from './src/components/integrations/document';
import { linkStylesheets, renderBody, renderStartupScripts } from './src/components/layout/document';
import { getPageLayoutData, wrapPage } from './src/components/site-layout/Layout';

export const wrapPageElement: GatsbySSR['wrapPageElement'] = ({ element, props }) =>
  withComponents(wrapPage(element, props, slots));

export const replaceRenderer: GatsbySSR['replaceRenderer'] = async (args) => {
  const html = await renderBody(args.bodyComponent);
  if (html) args.replaceBodyHTMLString(html);
};

export const onRenderBody: GatsbySSR['onRenderBody'] = (args) => {
  // `develop` serves one document for every page, and so has no page data here.
  const frame = getPageLayoutData(args.loadPageDataSync?.(args.pathname).result);
  if (!frame) return;
  args.setHtmlAttributes({ 'data-theme': frame.layout.colorMode.defaultMode } as object);
  args.setPreBodyComponents(renderStartupScripts(frame));
};

export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = (args) => {
  if (consent) deferAnalytics(args, consent);
  args.replaceHeadComponents([...linkStylesheets(args.getHeadComponents()), ...renderRawHead(head)]);
};
