import { mapSubschemas } from './subschemas';
import type { Schema } from './types';

const ANNOTATION_KEYWORD = /^(title|description|examples?|externalDocs|xml|x-.*)$/;

/** `schema` without the keywords that only document it. Its subschemas keep theirs. */
export const omitAnnotations = (schema: Schema): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([keyword]) => !ANNOTATION_KEYWORD.test(keyword)));

export const removeAnnotations = (schema: Schema): Schema =>
  mapSubschemas(omitAnnotations(schema), removeAnnotations);
