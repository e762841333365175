import memoize from 'lodash/memoize.js';
import type { Api } from '../openapi/model/types';
import { createOpenApiProvider } from './openapi/provider';
import type { ReferenceLocale, ReferenceScope, ReferenceView } from './types';
import { createViewFactory, type PinnedVersion } from './view';

export interface Reference extends ReferenceView {
  in(scope: ReferenceScope): Reference;
  /** The OpenAPI models of the scope, for what validates HTTP requests. */
  models: Api[];
  /** Each version of each OpenAPI spec, in its original language. */
  everyModel: Api[];
}

/** The reference in the first of `locales`, with the default version of each API. This is the list of providers. */
export function createReference(
  apis: Api[],
  locales: ReferenceLocale[] = [],
  docsVersions: PinnedVersion[] = [],
): Reference {
  const createView = createViewFactory([createOpenApiProvider(apis)], locales, docsVersions);
  const everyModel = apis.filter(({ locale }) => !locale);
  const getReference = memoize(
    (scope: ReferenceScope): Reference => {
      const { view, models } = createView(scope);
      return {
        ...view,
        in: getReference,
        models: models.flatMap((model) => apis.filter((api) => api === model)),
        everyModel,
      };
    },
    ({ locale, version, section }) => `${locale} ${version} ${section}`,
  );
  return getReference({ locale: locales[0]?.name ?? '' });
}
