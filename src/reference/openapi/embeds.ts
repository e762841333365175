import { toPlainText } from '../../markdown/description';
import type { Tree, TreeElement, TreeProps } from '../../markdown/shared/tree';
import { formatSuggestion } from '../../support/suggest';
import { findOperation } from '../../openapi/validate/find-operation';
import { renderSchemaTable } from './schema-table';
import { toSchemaRef } from '../../json-schema/flatten';
import type { Api } from '../../openapi/model/types';
import { toOptionalString } from '../../json-schema/json-value';

type Embed = { tree: Tree; operations: string[] } | Error;

function renderOperationEmbed(apis: Api[], props: TreeProps, pathPrefix: string): Embed {
  const id = toOptionalString(props.id);
  if (!id) return new Error('<ApiOperation> needs an id, as in <ApiOperation id="AddDocument" />.');
  const operation = findOperation(apis, id);
  if (!operation || operation instanceof Error)
    return operation ?? new Error(`The API has no operation ${id}. Use an operationId from the spec.`);
  const { title, method, path, pagePath, description, deprecated, key } = operation;
  const summary = `${deprecated ? 'Deprecated. ' : ''}${toPlainText(description ?? '')}`.trim();
  const text: Tree = [['code', null, path], ...(summary ? [['br', null] as TreeElement, summary] : [])];
  return {
    tree: [['Cards', null, ['Card', { title, method, href: pathPrefix + pagePath }, ...text]]],
    operations: [key],
  };
}

async function renderSchemaEmbed(apis: Api[], props: TreeProps, pathPrefix: string): Promise<Embed> {
  const name = toOptionalString(props.name);
  if (!name) return new Error('<ApiSchema> needs a name, as in <ApiSchema name="Document" />.');
  for (const api of apis) {
    const page = api.schemas.find((schema) => name === schema.name || name === `${api.id}/${schema.name}`);
    if (!page) continue;
    const link: TreeElement = ['a', { href: pathPrefix + page.pagePath }, `The full ${page.name} schema`];
    return {
      tree: [
        ...(await renderSchemaTable({ $ref: toSchemaRef(page.name) }, api, apis, pathPrefix)),
        ['p', null, link],
      ],
      operations: [],
    };
  }
  const names = apis.flatMap(({ schemas }) => schemas.map((schema) => schema.name));
  return new Error(
    `The API has no schema "${name}".${formatSuggestion(name, names) || " Use a name from the spec's components."}`,
  );
}

/** What `<ApiOperation id>` or `<ApiSchema name>` renders as, or else an error. `pathPrefix` is the locale's. */
export async function renderApiEmbed(
  apis: Api[],
  component: string,
  props: TreeProps,
  pathPrefix: string,
): Promise<Embed> {
  return (component === 'ApiOperation' ? renderOperationEmbed : renderSchemaEmbed)(apis, props, pathPrefix);
}
