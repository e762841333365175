import type { ApiRules, OperationRules } from '../../openapi/shared/builder-rules';
import type { SamplesView } from '../../openapi/views/types';
import { getOwnProperty } from '../../support/shared/own-property';
import { fetchFile } from '../url';
import type { BuilderContext } from './types';

const rulesCache = new Map<string, ApiRules>();

/** For a page that is older than the rules file, as after a deployment. */
const EMPTY_RULES: OperationRules = { parameters: {}, bodies: [], responses: [], scopes: {} };

export async function loadRules({
  schemasPath,
  slug,
}: SamplesView): Promise<Pick<BuilderContext, 'api' | 'rules'>> {
  const api: ApiRules =
    rulesCache.get(schemasPath) ?? (await (await fetchFile(schemasPath, 'no-cache')).json());
  // In `develop`, the file changes with the spec.
  if (process.env.NODE_ENV === 'production') rulesCache.set(schemasPath, api);
  return { api, rules: getOwnProperty(api.operations, slug) ?? EMPTY_RULES };
}
