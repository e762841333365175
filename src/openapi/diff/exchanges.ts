import uniqBy from 'lodash/uniqBy';
import type { ApiResponse, Exchange } from '../model/types';
import { compareServers } from './servers-and-security';
import { compareContent } from './content';
import {
  createAddition,
  addTraces,
  createModification,
  formatCode,
  compareDeprecated,
  createRemoval,
  compareRequired,
} from './differences';
import { pairByKey } from '../../support/pair-by-key';
import { compareParameter, compareParameters, type MessageRole, type DiffContext } from './parameters';
import type { Difference } from './types';

function compareBodies(
  before: Exchange,
  after: Exchange,
  role: MessageRole,
  context: DiffContext,
): Difference[] {
  const previous = before.requestBody;
  const current = after.requestBody;
  const subject = 'the request body';
  if (!current) return previous ? [createRemoval(subject)] : [];
  if (!previous)
    return [
      createAddition(
        `a ${current.required ? 'required ' : ''}request body`,
        current.required && role.flow === 'sent',
      ),
    ];
  return [
    ...compareRequired(subject, previous.required, current.required, role.flow),
    ...compareContent(previous.content, current.content, { ...role, subject }, context),
  ];
}

function compareResponses(
  before: Exchange,
  after: Exchange,
  role: MessageRole,
  context: DiffContext,
): Difference[] {
  const findRangeResponse = ({ status }: ApiResponse): ApiResponse | undefined =>
    after.responses.find((other) => other.status === `${status[0]}XX`);
  return pairByKey(before.responses, after.responses, ({ status }) => status).flatMap(([previous, same]) => {
    const subject = `the ${(previous ?? same)?.status} response`;
    const current = same ?? findRangeResponse(previous!);
    if (!current)
      return addTraces([{ part: previous! }], createRemoval(subject, /^[23]/.test(previous!.status)));
    if (!previous) return addTraces([{ part: current }], createAddition(subject));
    const headers = pairByKey(previous.headers, current.headers, ({ name }) => name.toLowerCase()).flatMap(
      (pair) =>
        compareParameter(
          pair,
          `header ${formatCode((pair[1] ?? pair[0])?.name)} of ${subject}`,
          role,
          context,
        ),
    );
    return addTraces(
      [{ part: current }],
      ...headers,
      ...compareContent(previous.content, current.content, { ...role, subject }, context),
    );
  });
}

/** `isOutgoing` for a webhook or a callback, where the client receives the request and sends the response. */
export function compareExchanges(
  before: Exchange,
  after: Exchange,
  isOutgoing: boolean,
  context: DiffContext,
): Difference[] {
  const callbacks = pairByKey(
    before.callbacks,
    after.callbacks,
    ({ name, method }) => `${name} ${method}`,
  ).flatMap(([previous, current]) => {
    const subject = `the callback ${formatCode((previous ?? current)?.name)}`;
    if (!previous || !current) return [current ? createAddition(subject) : createRemoval(subject)];
    return compareExchanges(previous, current, !isOutgoing, context).map((difference) => ({
      ...difference,
      message: `In ${subject}: ${difference.message}`,
    }));
  });
  const isRenamed = before.operationId && after.operationId && before.operationId !== after.operationId;
  const renaming = `changed from ${formatCode(before.operationId ?? '')} to ${formatCode(after.operationId ?? '')}`;
  const request: MessageRole = { flow: isOutgoing ? 'received' : 'sent', omittedFlag: 'readOnly' };
  const traceKey = (key: string, differences: Difference[]): Difference[] =>
    addTraces([{ part: after, key }], ...differences);
  const differences = [
    ...traceKey('deprecated', compareDeprecated('the operation', before.deprecated, after.deprecated)),
    ...traceKey('operationId', isRenamed ? [createModification('the operationId', renaming)] : []),
    ...traceKey('servers', isOutgoing ? [] : compareServers(before, after)),
    ...traceKey('security', context.compareSecurity(before, after)),
    ...traceKey('parameters', compareParameters(before, after, request, context)),
    ...traceKey('requestBody', compareBodies(before, after, request, context)),
    ...traceKey(
      'responses',
      compareResponses(
        before,
        after,
        { flow: isOutgoing ? 'sent' : 'received', omittedFlag: 'writeOnly' },
        context,
      ),
    ),
    ...traceKey('callbacks', callbacks),
  ];
  // One schema often stands behind several media types or variants.
  return uniqBy(differences, 'message');
}
