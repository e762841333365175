import { useMemo, type ReactElement, type ReactNode } from 'react';
import { LayoutDataContext, useFrame } from '../../browser/layout-data';
import { WithSlots } from '../layout/Slot';
import { Layout } from './Layout';

export interface LayoutProps {
  title?: string;
  description?: string;
  /** Asks search engines not to index the page. */
  noIndex?: boolean;
  children?: ReactNode;
}

/** The navbar, the footer and the head, for a site's React page. */
export function CustomPageLayout({ title, description, noIndex, children }: LayoutProps): ReactElement {
  const layoutData = useFrame();
  const pageLayoutData = useMemo(() => {
    const { head } = layoutData.layout;
    const overrides = {
      title: title ? title + head.titleEnding : head.title,
      description: description ?? head.description,
      noindex: noIndex || head.noindex,
    };
    return { ...layoutData, layout: { ...layoutData.layout, head: { ...head, ...overrides } } };
  }, [layoutData, title, description, noIndex]);
  // Any other page has the layout around it already.
  if (layoutData.layout.head.titleEnding === undefined) return <>{children}</>;
  return (
    <LayoutDataContext.Provider value={pageLayoutData}>
      <Layout>
        <WithSlots>{children}</WithSlots>
      </Layout>
    </LayoutDataContext.Provider>
  );
}
