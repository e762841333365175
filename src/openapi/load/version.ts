import { toJsonObject, toOptionalString } from '../../json-schema/json-value';
import { SpecError } from './limits';
import type { ParsedFile } from './parsed-file';

export type SpecVersion = '2.0' | '3.0' | '3.1' | '3.2';

export function isRootDocument(value: unknown): boolean {
  const { openapi, swagger } = toJsonObject(value);
  return toOptionalString(openapi ?? swagger) !== undefined;
}

/** The version of the standard that a root document follows. Throws a `SpecError` for anything else. */
export function getSpecVersion({ value, lines }: ParsedFile): SpecVersion {
  if (!isRootDocument(value)) {
    const reason = value === null ? 'It is empty' : 'It has no "openapi" or "swagger" field';
    throw new SpecError(
      `${reason}, so it is not an OpenAPI spec. A spec starts with a line such as "openapi: 3.1.0".`,
    );
  }
  const key = toJsonObject(value).openapi ? 'openapi' : 'swagger';
  const rawVersion = String(toJsonObject(value)[key]);
  const [major, minor = '0'] = rawVersion.trim().split('.');
  const version = `${major}.${minor}`;
  if (['2.0', '3.0', '3.1', '3.2'].includes(version)) return version as SpecVersion;
  throw new SpecError(
    `"${key}: ${rawVersion}" is not a version that can be read. Use Swagger 2.0, or OpenAPI 3.0, 3.1 or 3.2.`,
    lines.children?.[key]?.line,
  );
}
