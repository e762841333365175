import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useColorMode } from '../../browser/color-mode';
import { LayoutDataContext, useFrame, useText } from '../../browser/layout-data';
import { STORAGE_KEYS } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import type { Frame } from '../../site/types';
import { Slot, SlotsContext, type Slots } from '../layout/Slot';
import { Navbar } from '../navbar/Navbar';
import { SearchHead } from '../search/SearchHead';
import { SidebarPane } from '../sidebar/SidebarPane';
import { AnnouncementBar } from '../layout/AnnouncementBar';
import { Crash } from '../layout/Crash';
import { ErrorBoundary } from '../layout/ErrorBoundary';
import { Footer } from '../layout/Footer';
import { Head } from '../layout/Head';
import * as styles from './Layout.module.css';
import { VersionLinksContext } from '../layout/Link';
import { NavigationError } from '../layout/NavigationError';
import { ProgressBar } from '../layout/ProgressBar';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { path, sidebar, layout } = useFrame();
  const t = useText();
  const version = useStoredValue(layout.linksByVersion && STORAGE_KEYS.version);
  useColorMode(layout.colorMode);
  useEffect(() => {
    document.documentElement.dataset.hydrated = '';
  }, []);
  return (
    <div className={styles.layout}>
      <SearchHead />
      <Head />
      <a className={styles.skipLink} href="#main-content">
        {t('Skip to main content')}
      </a>
      <ProgressBar />
      <NavigationError />
      {layout.announcement && <AnnouncementBar {...layout.announcement} />}
      <Navbar />
      <div className={styles.columns}>
        {sidebar && <SidebarPane />}
        <main id="main-content" className={styles.main} tabIndex={-1}>
          <ErrorBoundary resetKey={path} fallback={Crash}>
            <VersionLinksContext.Provider value={layout.linksByVersion?.[version ?? '']}>
              {children}
            </VersionLinksContext.Provider>
          </ErrorBoundary>
        </main>
      </div>
      <Slot name="FooterTop" />
      <Footer />
    </div>
  );
}

type PageData = { data?: { route?: { frame?: Frame } }; pageContext?: { refbookFrame?: Frame } } | undefined;

/** The theme's pages have their layout data in their query result, and a site's React pages in their context. */
export const getPageLayoutData = (page: unknown): Frame | undefined =>
  (page as PageData)?.pageContext?.refbookFrame ?? (page as PageData)?.data?.route?.frame;

/** The layout wraps the page, so its state and the sidebar's scroll position persist across pages. */
export function wrapPage(element: ReactElement, props: unknown, slots: Slots[] = []): ReactElement {
  const layoutData = getPageLayoutData(props);
  if (!layoutData) return element;
  const isCustomPage = (props as PageData)?.pageContext?.refbookFrame;
  return (
    <LayoutDataContext.Provider value={layoutData}>
      <SlotsContext.Provider value={slots}>
        <ErrorBoundary resetKey={layoutData.path} fallback={Crash}>
          {isCustomPage ? element : <Layout>{element}</Layout>}
        </ErrorBoundary>
      </SlotsContext.Provider>
    </LayoutDataContext.Provider>
  );
}
