import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ApiRoute } from '../components/api/ApiRoute';
import { SpecPage } from '../components/api/SpecPage';

export const query = graphql`
  query ApiSpecPage($id: String!, $route: String!) {
    route(id: { eq: $route }) { frame ...ApiRouteParts }
    apiSpec(id: { eq: $id }) {
      title version downloadPath
      description: descriptionTree
      links { kind label href }
      servers: serverRows
      security: securityRows
      groups: tagGroups { name cards: tags { ...ApiTagCard } }
      cards: topTags { ...ApiTagCard }
      schemas { label: name href: pagePath }
    }
  }
  fragment ApiTagCard on ApiTag { title: label href: pagePath description: lead }
`;

export default function ApiSpecTemplate({
  data,
  path,
  children,
}: PageProps<Queries.ApiSpecPageQuery>): ReactElement {
  const { groups, cards, ...spec } = data.apiSpec!;
  return (
    <ApiRoute route={data.route} compiled={children}>
      <SpecPage key={path} view={{ ...spec, groups: groups.length ? groups : [{ cards }] }} />
    </ApiRoute>
  );
}
