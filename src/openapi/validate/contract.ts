import type { Location } from '../../support/problem';
import type { Api, ApiOperation } from '../model/types';

/** What matching and request validation read of an operation. */
export type OperationContract = Pick<
  ApiOperation,
  'method' | 'path' | 'operationId' | 'isWebhook' | 'servers' | 'parameters' | 'requestBody'
> &
  Partial<Location>;

/** What matching and request validation read of an API. Both `Api` and the mock's `MockApi` are one. */
export interface ApiContract extends Pick<
  Api,
  'id' | 'title' | 'servers' | 'securitySchemes' | 'schemasByName'
> {
  operations: OperationContract[];
  /** Unset, as the locations of its operations are, in what is published. */
  file?: string;
}

/** What looking up an operation by name reads of an API. */
export interface NamedApiContract extends ApiContract, Partial<Pick<Api, 'excludedParts'>> {
  operations: (OperationContract & Pick<ApiOperation, 'key' | 'slug'>)[];
}
