import { STATUS_CODES } from 'node:http';
import type { Direction } from '../../json-schema/properties';
import { PARAMETER_LOCATIONS } from '../load/violations';
import type { ApiResponse, Exchange } from '../model/types';
import { listEffectiveParameters } from '../samples/parameter-examples';
import { createSecurityFields, createServerFields } from './servers-and-security';
import { createMessageView } from './content';
import { createLinkFields } from './links';
import { toExternalDocsLink, type PageContext } from './page';
import { createHeaderFields, createParameterField } from './parameters';
import { renderHandlerSamples } from './samples';
import type { ExchangeView, ResponseView } from './types';

function createResponseView(
  page: PageContext,
  response: ApiResponse,
  prefix: string,
  direction: Direction,
): ResponseView {
  const { status, description } = response;
  const id = page.claimId(`${prefix}response-${status}`);
  const reason = /^\d+$/.test(status) ? STATUS_CODES[status] : undefined;
  const repeatsReason = description?.replace(/^\d+ |\.$/g, '').toLowerCase() === reason?.toLowerCase();
  return {
    id,
    status,
    reason,
    headers: createHeaderFields(page, response.headers, id, direction),
    ...createMessageView(page, response, { id: `${id}.body`, label: status, direction }),
    links: createLinkFields(page, response.links, id),
    ...(repeatsReason && { description: undefined }),
  };
}

/** `id` prefixes the ids of a callback. `isIncoming` is true for requests that the API sends to the reader. */
export function createExchangeView(
  page: PageContext,
  exchange: Exchange,
  isIncoming: boolean,
  id = '',
): ExchangeView {
  const { title, method, path, since, requestBody, externalDocs } = exchange;
  // A request that the API sends is its output, so it includes the read-only fields, and its response does not.
  const direction = isIncoming ? 'response' : 'request';
  const descriptionParts = [
    exchange.description ?? '',
    ...(isIncoming ? renderHandlerSamples(exchange) : []),
  ];
  return {
    id,
    title,
    method,
    path,
    since,
    deprecated: exchange.deprecated || undefined,
    description: page.describe(descriptionParts.join('\n\n'), id ? 4 : 2),
    externalDocs: toExternalDocsLink(externalDocs),
    servers: isIncoming ? [] : createServerFields(page, exchange.servers, id),
    security: createSecurityFields(page, exchange, id),
    isSecurityOptional: exchange.security.some((requirement) => !requirement.length) || undefined,
    parameters: PARAMETER_LOCATIONS.map((location) => ({
      in: location,
      fields: listEffectiveParameters(page.api, exchange)
        .filter((parameter) => parameter.in === location)
        .map((parameter) => createParameterField(page, parameter, id + location, direction)),
    })).filter(({ fields }) => fields.length),
    body: requestBody && {
      required: requestBody.required,
      ...createMessageView(page, requestBody, {
        id: `${id}body`,
        label: title,
        direction,
        fields: isIncoming ? 'typical' : 'minimal',
      }),
    },
    responses: exchange.responses.map((response) =>
      createResponseView(page, response, id, isIncoming ? 'request' : 'response'),
    ),
    callbacks: exchange.callbacks.map((callback) => ({
      ...createExchangeView(page, callback, true, `${page.claimId(`${id}callback-${callback.name}`)}.`),
      title: callback.summary ? `${callback.name}: ${callback.summary}` : callback.name,
    })),
  };
}
