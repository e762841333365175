import { getBodyKind, MAX_EXAMPLE_LENGTH, listMediaExamples } from '../samples/media-examples';
import type { FieldSelection } from '../../json-schema/examples/context';
import type { Direction } from '../../json-schema/properties';
import type { ApiResponse, MediaType } from '../model/types';
import { getSchemaName } from '../../json-schema/variants';
import { addEncodings } from './encodings';
import { describeSchemaType } from './field-lists';
import { getApiIndex } from './api-index';
import { toLinkUrl, type PageContext } from './page';
import { createSchemaTree } from './schema-tree';
import type { ContentView, ExampleView, Field, MessageView } from './types';

export const createExampleViews = (
  page: PageContext,
  media: MediaType,
  direction?: Direction,
  fields?: FieldSelection,
): ExampleView[] =>
  listMediaExamples(media, page.api.schemasByName, direction, fields).map(
    ({ name, summary, description, text, externalValue }) => ({
      label: summary ?? (name === 'default' ? '' : name),
      description: page.describe(description),
      text: text?.slice(0, MAX_EXAMPLE_LENGTH),
      isJson: ['json', 'form', 'multipart'].includes(getBodyKind(media, page.api.schemasByName)) || undefined,
      isCut: (text?.length ?? 0) > MAX_EXAMPLE_LENGTH || undefined,
      url: toLinkUrl(externalValue),
    }),
  );

interface BodyLocation {
  id: string;
  /** The label of later links to this body. */
  label: string;
  direction: Direction;
  fields?: FieldSelection;
}

const getSchemaKey = ({ schema, itemSchema, encoding, prefixEncoding, itemEncoding }: MediaType): string =>
  JSON.stringify([schema, Boolean(itemSchema), encoding, prefixEncoding, itemEncoding]);

/** A schema is expanded once per page, since error responses usually share one. */
function createBodyTree(page: PageContext, media: MediaType, { id, label, direction }: BodyLocation): Field {
  const key = direction + getSchemaKey(media);
  const first = page.renderedSchemas.get(key);
  if (first) {
    const onward = { reason: 'repeated', label: first.label, href: `#${first.field.id}` } as const;
    return { id: page.claimId(id), type: first.field.type, link: first.field.link, onward };
  }
  const field = createSchemaTree(page, { schema: media.schema ?? {} }, id, direction);
  if (media.itemSchema) field.type = field.type?.replace('array', 'stream');
  addEncodings(page, field, media, direction);
  if (field.inside) page.renderedSchemas.set(key, { field, label });
  return field;
}

function createContentViews(page: PageContext, content: MediaType[], location: BodyLocation): ContentView[] {
  const groups = new Map<string, { types: string[]; schema?: Field; examples: ExampleView[] }>();
  for (const media of content) {
    const key = getSchemaKey(media);
    if (!groups.has(key)) {
      const schema =
        (media.schema ?? media.encoding ?? media.prefixEncoding ?? media.itemEncoding) &&
        createBodyTree(page, media, location);
      groups.set(key, { types: [], schema, examples: [] });
    }
    const group = groups.get(key)!;
    const seen = new Set(group.examples.map(({ text, url }) => text ?? url));
    const examples = createExampleViews(page, media, location.direction, location.fields).filter(
      ({ text, url }) => !seen.has(text ?? url),
    );
    if (content.length > 1)
      for (const example of examples)
        example.label = example.label ? `${example.label} (${media.type})` : media.type;
    group.types.push(media.type);
    group.examples.push(...examples);
  }
  return [...groups.values()];
}

export const createMessageView = (
  page: PageContext,
  message: Pick<ApiResponse, 'description' | 'content'>,
  location: BodyLocation,
): MessageView => ({
  description: page.describe(message.description),
  content: createContentViews(page, message.content, location),
  markdown: message.description,
  media: message.content.map(({ type, schema = {} }) => ({
    mediaType: type,
    type: describeSchemaType(schema, page.api),
    schema: getApiIndex(page.api).schemas.get(getSchemaName(schema))?.key,
  })),
});
