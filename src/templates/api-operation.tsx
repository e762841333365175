import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ApiRoute } from '../components/api/ApiRoute';
import { OperationPage } from '../components/api/OperationPage';

export const query = graphql`
  query ApiOperationPage($id: String!, $route: String!, $locale: String) {
    route(id: { eq: $route }) { frame ...ApiRouteParts }
    apiOperation(id: { eq: $id }) {
      title method path deprecated since
      description: descriptionTree
      externalDocs { label href }
      servers: serverRows
      security: securityRows
      isSecurityOptional
      parameters: parameterGroups { in fields: rows }
      body: requestBody { required description: descriptionTree content: bodies { ...ApiBodyParts } }
      responses { id: anchor status reason description: descriptionTree headers links content: bodies { ...ApiBodyParts } }
      callbacks
      samples { form code choices { label language tokens } apiId tryIt sandbox schemasPath slug }
      guides(locale: $locale) { title path }
    }
  }
  fragment ApiRouteParts on Route {
    apiVersions { label path hasPage isCurrent standing }
    apiChanges { from to more changes { breaking message } }
    prose { id body }
  }
  fragment ApiBodyParts on ApiBody { types schema: row examples { ...ApiExampleParts } }
  fragment ApiExampleParts on ApiExample { label description: descriptionTree text isJson isCut url }
`;

export default function ApiOperationTemplate({
  data,
  path,
  children,
}: PageProps<Queries.ApiOperationPageQuery>): ReactElement {
  const operation = data.apiOperation!;
  const view = { ...operation, title: data.route?.frame.title ?? operation.title };
  return (
    <ApiRoute route={data.route} compiled={children}>
      <OperationPage key={path} view={view} guides={operation.guides} />
    </ApiRoute>
  );
}
