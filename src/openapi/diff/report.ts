import { escapeMdx } from '../../markdown/escape';
import { escapeTerminalLine, formatTerminalJson } from '../../support/terminal';
import { formatCount } from '../../support/text';
import type { ApiOperation } from '../model/types';
import { formatSignature } from '../validate/match-path';
import { formatCode } from './differences';
import { groupChanges, type ChangeGroup, type SharedChange } from './groups';
import type { Change } from './types';

function countChanges(changes: Change[]): Record<'added' | 'removed' | 'changed' | 'breaking', number> {
  const operationChanges = changes.filter(({ isWhole }) => isWhole);
  return {
    added: operationChanges.filter(({ kind }) => kind === 'added').length,
    removed: operationChanges.filter(({ kind }) => kind === 'removed').length,
    changed: new Set(changes.filter(({ isWhole }) => !isWhole).map(({ operation }) => operation)).size,
    breaking: changes.filter(({ breaking }) => breaking).length,
  };
}

/** A shared change counts once, as it is listed. */
function formatHeadline(changes: Change[], groups: ChangeGroup[]): string {
  if (changes.length === 0) return 'No changes to any operation.';
  const { added, removed, changed } = countChanges(changes);
  const { shared = [], entries = [] } = groups.find(({ name }) => name === 'breaking') ?? {};
  const breaking = shared.length + entries.flatMap((entry) => entry.changes).length;
  return `${formatCount(added, 'operation')} added, ${removed} removed, ${changed} changed. ${formatCount(breaking, 'breaking change')}.`;
}

const formatChangeLocation = ({ file, line }: Change): string => (file ? `  ${file}:${line}` : '');

const formatAffectedCount = ({ operations }: SharedChange): string =>
  `Affects ${formatCount(operations.length, 'operation')}:`;

function formatTextReport(changes: Change[]): string {
  const formatOperation = (operation: ApiOperation): string =>
    `${formatSignature(operation)}${operation.operationId ? `  (${operation.operationId})` : ''}`;
  const formatMessage = (message: string, change: Change): string =>
    message.replaceAll('`', '"') + formatChangeLocation(change);
  const groups = groupChanges(changes);
  const sections = groups.map(({ name, title, shared, entries }) => {
    const sharedLines = shared.flatMap((entry) => [
      `  ${formatMessage(entry.message, entry.change)}`,
      `    ${formatAffectedCount(entry)}`,
      ...entry.operations.map((operation) => `      ${formatOperation(operation)}`),
    ]);
    const operationLines = entries.flatMap((entry) =>
      name === 'added'
        ? `  ${formatOperation(entry.operation)}${formatChangeLocation(entry.changes[0]!)}`
        : [
            `  ${formatOperation(entry.operation)}`,
            ...entry.changes.map((change) => `    ${formatMessage(change.message, change)}`),
          ],
    );
    return [title, ...sharedLines, ...operationLines].map(escapeTerminalLine).join('\n');
  });
  return [...sections, formatHeadline(changes, groups)].join('\n\n');
}

function formatMarkdownReport(changes: Change[]): string {
  const formatOperation = (operation: ApiOperation): string =>
    `${formatCode(formatSignature(operation))}${operation.summary ? `: ${escapeMdx(operation.summary)}` : ''}`;
  const groups = groupChanges(changes);
  const sections = groups.map(({ name, title, shared, entries }) => {
    const sharedLines = shared.flatMap((entry) => [
      `- ${entry.message} ${formatAffectedCount(entry)}`,
      ...entry.operations.map((operation) => `  - ${formatOperation(operation)}`),
    ]);
    const operationLines = entries.flatMap((entry) => [
      `- ${formatOperation(entry.operation)}`,
      ...(name === 'added' ? [] : entry.changes.map(({ message }) => `  - ${message}`)),
    ]);
    return [`## ${title}`, '', ...sharedLines, ...operationLines].map(escapeTerminalLine).join('\n');
  });
  return [formatHeadline(changes, groups), ...sections].join('\n\n');
}

function formatJsonReport(changes: Change[]): string {
  const items = changes.map(
    ({ kind, breaking, isWhole, message, file, line, operation: { method, path, operationId } }) => ({
      kind,
      breaking,
      scope: isWhole ? 'operation' : 'part',
      method,
      path,
      operationId,
      message,
      file,
      line,
    }),
  );
  return formatTerminalJson({ summary: countChanges(changes), changes: items });
}

export const REPORT_FORMATTERS = {
  text: formatTextReport,
  markdown: formatMarkdownReport,
  json: formatJsonReport,
};
