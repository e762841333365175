import type { ZodType } from 'zod';
import { findYamlFile } from '../config/load-settings';
import type { Location } from '../support/problem';
import { readContentYaml, type ContentContext } from './sources';

interface DataFile<T> {
  file: string;
  /** Missing when the file could not be read, so that its keys are not reported as unknown as well. */
  entries?: Map<string, T>;
  locate(key: string): Location;
}

/** An `authors.yml` or a `tags.yml`, from the first of `roots` that has one. With none, it has no entries. */
export function readDataFile<T>(
  name: string,
  schema: ZodType<Record<string, T>>,
  roots: string[],
  context: ContentContext,
): DataFile<T> {
  const found = roots.map((root) => findYamlFile(context.files, `${root}/${name}.yaml`)).find(Boolean);
  const file = found ?? `${roots.at(-1)}/${name}.yml`;
  const { value, getLine } = found
    ? readContentYaml(found, schema, context)
    : { value: {}, getLine: () => 1 };
  return {
    file,
    entries: value && new Map(Object.entries<T>(value)),
    locate: (key) => ({ file, line: getLine([key]) }),
  };
}
