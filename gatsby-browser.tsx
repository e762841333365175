import './src/styles/tokens.css';
import './src/styles/global.css';
import type { GatsbyBrowser } from 'gatsby';
import type { ReactElement } from 'react';
import { LiveEdits } from './src/browser/develop/LiveEdits';
import { hydrateInTransition } from './src/browser/hydrate';
import { interceptNavigation } from './src/browser/navigation';
import { ignoreQueryStrings, keepNotFoundPage } from './src/browser/page-loader';
import { openSectionsInPrint } from './src/browser/print';
import { disablePrefetchOnSlowNetwork } from './src/browser/prefetch';
import { saveScrollPosition, restoreScrollPosition } from './src/browser/scroll-restoration';
import { reportStartupError } from './src/components/layout/startup-error';
import { wrapPage } from './src/components/site-layout/Layout';
import { slots, withComponents } from 'refbook-additions';
import 'refbook-custom-css';

export const onClientEntry: GatsbyBrowser['onClientEntry'] = () => {
  disablePrefetchOnSlowNetwork();
  openSectionsInPrint();
  // `gatsby develop` has another loader.
  if (process.env.BUILD_STAGE === 'develop') return;
  ignoreQueryStrings();
  keepNotFoundPage();
  reportStartupError();
};

export const replaceHydrateFunction = (): typeof hydrateInTransition | undefined =>
  process.env.NODE_ENV === 'production' ? hydrateInTransition : undefined;

// Not earlier: `gatsby develop` sets up its own navigation after onClientEntry.
export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = interceptNavigation;

export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = () => false;

export const onPreRouteUpdate: GatsbyBrowser['onPreRouteUpdate'] = saveScrollPosition;

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = restoreScrollPosition;

// The layout hydrates the color mode and renders the progress bar. gatsby-plugin-google-gtag counts page views.
export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = ({ element, props }) => {
  const wrap = (page: ReactElement): ReactElement => withComponents(wrapPage(page, props, slots));
  if (process.env.BUILD_STAGE !== 'develop') return wrap(element);
  // Gatsby's development not-found page receives the theme's as a prop, and shows it only on request.
  return (
    (props as { custom404?: ReactElement }).custom404 ?? <LiveEdits page={element as never} wrap={wrap} />
  );
};
