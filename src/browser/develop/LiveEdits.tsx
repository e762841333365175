import type { PageProps } from 'gatsby';
import { cloneElement, useEffect, useState, type ReactElement } from 'react';
import { UPDATES_PATH, type SiteUpdate } from '../../site/shared/site-updates';
import { safeDecodeUriComponent } from '../../support/shared/url';
import { followPage } from './follow-page';
import { showProblems } from './problem-overlay';
import { subscribeToUpdates } from './update-stream';

type Page = ReactElement<
  PageProps<Record<string, object | null> | undefined, { id?: string; module?: string }>
>;

/** The module that each page had when it was first rendered. */
const loadedModules = new Map<string, string | undefined>();

interface Props {
  page: Page;
  /** Adds the layout. Its error boundary is inside this component, so updates continue after the page throws. */
  wrap(page: ReactElement): ReactElement;
}

function applyEdits(page: Page, edits: SiteUpdate['edits']): ReactElement {
  const { data, pageContext } = page.props;
  const route = data?.route as { prose?: { id: string } | null } | undefined;
  const prose = route?.prose && edits[route.prose.id];
  if (prose)
    return cloneElement(page, {
      data: { ...data, route: { ...route, prose: { ...route.prose, ...prose } } },
    });
  const edit = edits[pageContext?.id ?? ''];
  const [field, node] = Object.entries(data ?? {}).find(([, value]) => value && 'body' in value) ?? [];
  return edit && field ? cloneElement(page, { data: { ...data, [field]: { ...node, ...edit } } }) : page;
}

/**
 * For `gatsby develop`: shows the site's problems, and applies an edit before Gatsby does. Gatsby waits half a second,
 * then rebuilds its schema and every page, and only then runs the page's query.
 */
export function LiveEdits({ page, wrap }: Props): ReactElement {
  const [latest, setLatest] = useState<SiteUpdate>();
  useEffect(() => {
    const handleUpdate = (update: SiteUpdate): void => {
      showProblems(update.problems);
      setLatest(update);
    };
    return subscribeToUpdates(() => UPDATES_PATH, handleUpdate).unsubscribe;
  }, []);
  const { id = '', module } = page.props.pageContext ?? {};
  const path = safeDecodeUriComponent(location.pathname).replace(/(?<=.)\/$/, '');
  // A page that is opened right after it is saved does not exist yet, so the not-found page polls for it.
  const isMissing = id === 'not-found' && !path.endsWith('/404.html');
  const movedTo = isMissing ? (latest?.moves[path] ?? path) : latest?.moves[path];
  useEffect(() => (movedTo === undefined ? undefined : followPage(path, movedTo)), [path, movedTo]);
  // Gatsby keeps a page's first component, so a page whose code has changed is loaded again once that is compiled.
  useEffect(() => {
    if (!loadedModules.has(id)) loadedModules.set(id, module);
    const loaded = loadedModules.get(id);
    if (!latest || loaded === module) return;
    if (module ? latest.modules.includes(module) : !latest.modules.includes(loaded ?? '')) location.reload();
  }, [id, module, latest]);
  return wrap(applyEdits(page, latest?.edits ?? {}));
}
