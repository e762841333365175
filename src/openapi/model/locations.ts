import type { Location } from '../../support/problem';
import { listSources } from '../load/provenance';
import type { Api } from './types';

type ApiSchemas = Pick<Api, 'schemasByName'>;

// A model is published as data, so the locations of its parts are kept beside it. Its copies share `schemasByName`.
const locationsByModel = new WeakMap<Api['schemasByName'], WeakMap<object, Location>>();

export function recordLocations({ schemasByName }: ApiSchemas, locations: WeakMap<object, Location>): void {
  locationsByModel.set(schemasByName, locations);
}

/** Where the spec declares a schema, a parameter, a response or a code sample of `api`. */
export function locateModelPart({ schemasByName }: ApiSchemas, part: object): Location | undefined {
  const locations = locationsByModel.get(schemasByName);
  return listSources(part).flatMap((source) => locations?.get(source) ?? [])[0];
}
