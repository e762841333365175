import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ApiRoute } from '../components/api/ApiRoute';
import { SchemaPage } from '../components/api/SchemaPage';

export const query = graphql`
  query ApiSchemaPage($id: String!, $route: String!) {
    route(id: { eq: $route }) { frame ...ApiRouteParts }
    apiSchema(id: { eq: $id }) {
      title: name
      description: descriptionTree
      schema: row
      examples { ...ApiExampleParts }
      usedBy { title method path href: pagePath deprecated }
    }
  }
`;

export default function ApiSchemaTemplate({
  data,
  path,
  children,
}: PageProps<Queries.ApiSchemaPageQuery>): ReactElement {
  return (
    <ApiRoute route={data.route} compiled={children}>
      <SchemaPage key={path} view={data.apiSchema!} />
    </ApiRoute>
  );
}
