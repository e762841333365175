import type { BodyChunk } from '../body';
import type { HttpRequest } from '../types';
import { getVariableEncoding, toBodyExpression, toJsonTemplate, type BodySyntax } from './body-variables';
import {
  toExpression,
  indentContinuationLines,
  joinLines,
  toStringLiteral as plainQuote,
  expandMultipart,
} from './source-code';

const CLASSES = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE)$/;

/** `#{`, `#$` and `#@` would be interpolated. */
const toRubyLiteral = (text: string): string => plainQuote(text).replace(/#(?=[{$@])/g, '\\#');

const SYNTAX: BodySyntax = {
  toLiteral: toRubyLiteral,
  readVariable: (name) => `ENV.fetch("${name}")`,
  encodeJson: (value) => `${value}.to_json`,
  encodeFormValue: (value) => `URI.encode_www_form_component(${value})`,
};

const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable, toRubyLiteral);

function toHeredoc(json: string): string {
  const { template, substitutions } = toJsonTemplate(json, SYNTAX);
  const calls = substitutions.map(({ placeholder, expression }) => `.gsub(${placeholder}) { ${expression} }`);
  return `${indentContinuationLines(`<<~'JSON'${calls.join('')}\n${template}`, '  ')}\nJSON`;
}

const toBytesExpression = (chunk: BodyChunk): string =>
  typeof chunk === 'string' ? toStringExpression(chunk) : `File.binread(${toRubyLiteral(chunk.file)})`;

export function generateRuby(request: HttpRequest): string {
  const { method, url, body } = request;
  const { headers, chunks } = expandMultipart(request);

  let content;
  if (chunks)
    content = joinLines(
      '[',
      chunks.map((chunk) => `  ${toBytesExpression(chunk)},`),
      '].map(&:b).join',
    );
  else if (body && 'file' in body) content = toBytesExpression(body);
  else if (body && 'text' in body)
    content = body.isJson ? toHeredoc(body.text) : toBodyExpression(request, body.text, SYNTAX);

  return joinLines(
    getVariableEncoding(request) === 'json' && 'require "json"',
    'require "net/http"',
    '',
    `uri = URI(${toStringExpression(url)})`,
    CLASSES.test(method)
      ? `request = Net::HTTP::${method[0]}${method.slice(1).toLowerCase()}.new(uri)`
      : `request = Net::HTTPGenericRequest.new(${toRubyLiteral(method)}, ${Boolean(body)}, true, uri)`,
    headers.map(([name, value]) => `request[${toRubyLiteral(name)}] = ${toStringExpression(value)}`),
    content && `request.body = ${content}`,
    '',
    'response = Net::HTTP.start(uri.hostname, uri.port, use_ssl: uri.scheme == "https") do |http|',
    '  http.request(request)',
    'end',
    'puts "#{response.code} #{response.body}"',
  );
}
