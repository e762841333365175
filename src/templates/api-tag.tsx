import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ApiRoute } from '../components/api/ApiRoute';
import { TagPage } from '../components/api/TagPage';

export const query = graphql`
  query ApiTagPage($id: String!, $route: String!) {
    route(id: { eq: $route }) { frame ...ApiRouteParts }
    apiTag(id: { eq: $id }) {
      title: label
      kind
      externalDocs { label href }
      tags { ...ApiTagCard }
      description: descriptionTree
      operations { title method path href: pagePath deprecated summary: lead }
    }
  }
`;

export default function ApiTagTemplate({
  data,
  path,
  children,
}: PageProps<Queries.ApiTagPageQuery>): ReactElement {
  return (
    <ApiRoute route={data.route} compiled={children}>
      <TagPage key={path} view={data.apiTag!} />
    </ApiRoute>
  );
}
