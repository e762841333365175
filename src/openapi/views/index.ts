import { getListedSchemes } from '../model/listed-schemes';
import { toPlainText } from '../../markdown/description';
import { listChildTags } from '../model/tags';
import { flattenSchema, toSchemaRef } from '../../json-schema/flatten';
import type { Api, ApiOperation, ApiSchema, ApiTag } from '../model/types';
import { createSchemeFieldWithFlows, createServerFields } from './servers-and-security';
import { createExampleViews } from './content';
import { createExchangeView } from './exchange';
import { getApiIndex } from './api-index';
import { toExternalDocsLink, createView, toLinkUrl } from './page';
import { createSamplesView } from './samples';
import { createSchemaTree } from './schema-tree';
import type { OperationLink, OperationView, SchemaView, SpecLink, SpecView, TagCard, TagView } from './types';
import type { ViewTextKey } from '../shared/text-keys';

export async function createOperationView(
  api: Api,
  operation: ApiOperation,
  others: Api[] = [],
): Promise<OperationView> {
  const view = await createView(api, others, operation.pagePath, (page) =>
    createExchangeView(page, operation, operation.isWebhook),
  );
  return operation.isWebhook ? view : { ...view, samples: await createSamplesView(api, operation) };
}

const toOperationLink = ({ title, method, path, pagePath, deprecated }: ApiOperation): OperationLink => ({
  title,
  method,
  path,
  href: pagePath,
  deprecated: deprecated || undefined,
});

export const getFirstSentence = (markdown = ''): string | undefined =>
  toPlainText(markdown).split(/(?<=[.!?]) (?=\p{Lu})/u)[0] || undefined;

const toTagCard = ({ label, pagePath, description }: ApiTag): TagCard => ({
  title: label,
  href: pagePath,
  description: getFirstSentence(description),
});

export const createTagView = (api: Api, tag: ApiTag, others: Api[] = []): Promise<TagView> =>
  createView(api, others, tag.pagePath, (page) => ({
    title: tag.label,
    kind: tag.kind,
    description: page.describe(tag.description, 2),
    externalDocs: toExternalDocsLink(tag.externalDocs),
    tags: listChildTags(api, tag).map(toTagCard),
    operations: tag.operations.map((operation) => ({
      ...toOperationLink(operation),
      summary: getFirstSentence(operation.description),
    })),
  }));

export const createSchemaView = (
  api: Api,
  { name, pagePath, usedBy }: ApiSchema,
  others: Api[] = [],
): Promise<SchemaView> =>
  createView(api, others, pagePath, (page) => {
    const schema = { $ref: toSchemaRef(name) };
    const { description } = flattenSchema(schema, api.schemasByName);
    const root = createSchemaTree(page, { schema }, 'schema');
    return {
      title: name,
      description: page.describe(description, 2),
      schema: description ? { ...root, description: undefined } : root,
      examples: createExampleViews(page, { type: 'application/json', schema, examples: [] }),
      usedBy: usedBy.flatMap((key) => getApiIndex(api).operationsByKey.get(key) ?? []).map(toOperationLink),
    };
  });

function listInfoLinks({ contact = {}, license, termsOfService, externalDocs }: Api): SpecLink[] {
  const createLink = (kind: ViewTextKey, label: string | undefined, href: string | undefined): SpecLink[] =>
    label ? [{ kind, label, href }] : [];
  const contactUrl = toLinkUrl(contact.url);
  const mailtoUrl = contact.email && `mailto:${contact.email}`;
  const docs = toExternalDocsLink(externalDocs);
  return [
    ...createLink('Contact', contact.name ?? contactUrl ?? contact.email, contactUrl ?? mailtoUrl),
    ...createLink('Contact', contactUrl && contact.email, mailtoUrl),
    ...createLink('License', license?.name, toLinkUrl(license?.url)),
    ...createLink('Terms of service', termsOfService, toLinkUrl(termsOfService)),
    ...createLink('Documentation', docs?.label, docs?.href),
  ];
}

export const createSpecView = (api: Api, others: Api[] = []): Promise<SpecView> =>
  createView(api, others, api.pagePath, (page) => ({
    title: api.title,
    version: api.version,
    description: page.describe(api.description, 2),
    downloadPath: api.downloadPath,
    links: listInfoLinks(api),
    servers: createServerFields(page, api.servers),
    security: getListedSchemes(api).map((scheme) => createSchemeFieldWithFlows(page, scheme)),
    groups: (api.tagGroups.length ? api.tagGroups : [{ name: undefined, tags: listChildTags(api) }]).map(
      ({ name, tags }) => ({ name, cards: tags.map(toTagCard) }),
    ),
    schemas: api.schemas.map(({ name, pagePath }) => ({ label: name, href: pagePath })),
  }));
