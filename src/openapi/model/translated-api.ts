import { posix } from 'node:path';
import isEqual from 'lodash/isEqual.js';
import { computeDigest } from '../../support/digest';
import { formatOperationName } from '../load/operations';
import type { TransformedSpec } from '../transform';
import type { ApiConfig } from './api-config';
import { buildApi } from './build-api';
import type { Api } from './types';

interface Translation {
  locale: string;
  /** The names of the operations that the translated file has. */
  operationNames: Set<string>;
}

/** The model of `spec`, which is the spec of `original` in another language. Both have the same pages at the same paths. */
export function buildTranslatedApi(
  original: Api,
  spec: TransformedSpec,
  config: ApiConfig,
  { locale, operationNames }: Translation,
): Api {
  const key = `${original.key}~${locale}`;
  // A slug can come from a summary, which is translated.
  const { api } = buildApi(
    spec,
    { ...config, key },
    original.operations.map(({ slug }) => slug),
  );

  const operations = api.operations.filter((operation, index) => {
    const name = formatOperationName({ ...operation, isOutgoing: operation.isWebhook });
    const serialize = (value: object): string => JSON.stringify({ ...value, servers: undefined });
    return (
      !operationNames.has(name) ||
      serialize(operation).replaceAll(key, original.key) === serialize(original.operations[index]!)
    );
  });
  const tags = api.tags.filter(({ name, label, description }) =>
    original.tags.some((tag) => tag.name === name && tag.label === label && tag.description === description),
  );
  const schemas = api.schemas.filter(({ name, schema }) => isEqual(schema, original.schemasByName[name]));
  const isIntroductionSame = (['title', 'description', 'servers', 'securitySchemes'] as const).every(
    (field) => isEqual(api[field], original[field]),
  );
  return {
    ...api,
    locale,
    untranslated: [...operations, ...tags, ...schemas, ...(isIntroductionSame ? [api] : [])].map(
      (page) => page.key,
    ),
    digest: computeDigest([original.digest, api.digest]),
    downloadPath: posix.join('/', locale, api.downloadPath),
    releases: original.releases,
  };
}
