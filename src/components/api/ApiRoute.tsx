import { createContext, lazy, Suspense, useContext, type ReactElement, type ReactNode } from 'react';

type Parts = Queries.ApiRoutePartsFragment;

interface ApiRouteProps {
  route: Parts | null;
  /** The compiled MDX of prose that has code of its own. */
  compiled?: ReactNode;
  children: ReactNode;
}

const RouteContext = createContext<Omit<ApiRouteProps, 'children'>>({ route: null });

/** Gives a page of the reference what the site adds to the spec: its other versions, and its prose. */
export function ApiRoute({ children, ...value }: ApiRouteProps): ReactElement {
  return <RouteContext.Provider value={value}>{children}</RouteContext.Provider>;
}

export const useApiRoute = (): Parts | null => useContext(RouteContext).route;

// Prose may use every component of a guide, which a page without any should not load.
const ProseBody = lazy(() => import('./ProseBody'));

export function ApiProse(): ReactElement | null {
  const { route, compiled } = useContext(RouteContext);
  if (!route?.prose) return null;
  return (
    <Suspense>
      <ProseBody tree={route.prose.body} compiled={compiled} />
    </Suspense>
  );
}
