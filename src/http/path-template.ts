/** An expression of a path template: `{id}`, a gateway's `{proxy+}`, or gRPC transcoding's `{name=fleets/*}`. */
export interface PathExpression {
  name: string;
  /** The segments that the value has, with `*` for any one and `**` for any number. Unset for one segment. */
  pattern?: string;
}

/** `source` is the text between the braces. */
export function parsePathExpression(source: string): PathExpression {
  const [, name = source, pattern] = /^([^=]+)=(.+)$/s.exec(source) ?? [];
  if (pattern !== undefined) return { name, pattern: pattern === '*' ? undefined : pattern };
  return /.[+*]$/.test(source) ? { name: source.slice(0, -1), pattern: '**' } : { name };
}

/** The expression of `path` that the parameter `name` fills. */
export const findPathExpression = (path: string, name: string): PathExpression | undefined =>
  path
    .matchAll(/\{([^{}]+)\}/g)
    .map(([, source]) => parsePathExpression(source!))
    .find((expression) => expression.name === parsePathExpression(name).name);

/** Gives each segment of a pattern its own position: `/{name=fleets/*}` becomes `/fleets/{name}`. */
export const expandPathPatterns = (path: string): string =>
  path.replace(/\{([^{}=]+)=([^{}]+)\}/g, (_, name: string, pattern: string) =>
    pattern.replace(/\*\*?/g, (wildcard) => `{${name}${wildcard === '**' ? '+' : ''}}`),
  );
