import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { LastPassed } from '../components/doc/LastPassed';
import { PageTitle } from '../components/doc/PageHeader';
import { WidePage } from '../components/doc/WidePage';
import { PageBody } from '../components/mdx/PageBody';

export const query = graphql`
  query StandalonePage($id: String!, $route: String!) {
    route(id: { eq: $route }) {
      frame
    }
    page(id: { eq: $id }) {
      title
      heading
      hideTitle
      body
      lastPassed
    }
  }
`;

export default function PageTemplate({
  data,
  children,
}: PageProps<Queries.StandalonePageQuery>): ReactElement | null {
  if (!data.page) return null;
  const { body, lastPassed } = data.page;
  return (
    <WidePage>
      <PageTitle page={data.page} />
      {lastPassed && <LastPassed date={lastPassed} />}
      <PageBody tree={body}>{children}</PageBody>
    </WidePage>
  );
}
