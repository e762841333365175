import type { ApiOperation, Exchange, Schema } from './types';
import { listReferencedNames } from './schemas';

function listSchemas({ parameters, requestBody, responses, callbacks }: Exchange): Schema[] {
  const parents = [
    ...parameters,
    ...(requestBody?.content ?? []),
    ...responses.flatMap(({ headers, content }) => [...headers, ...content]),
  ];
  return [...parents.map(({ schema }) => schema ?? {}), ...callbacks.flatMap(listSchemas)];
}

/** For each schema's name, the keys of the operations that reach it, directly or through other schemas. */
export function indexSchemaUsage(
  operations: ApiOperation[],
  schemas: Record<string, Schema>,
): Map<string, string[]> {
  const neighbours = new Map(
    Object.entries(schemas).map(([name, schema]) => [name, listReferencedNames(schema)]),
  );
  const usage = new Map(Object.keys(schemas).map((name) => [name, [] as string[]]));
  for (const operation of operations) {
    const reached = listReferencedNames({ allOf: listSchemas(operation) });
    // A set's iterator also visits what is added on the way.
    for (const name of reached) {
      usage.get(name)?.push(operation.key);
      for (const next of neighbours.get(name) ?? []) reached.add(next);
    }
  }
  return usage;
}
