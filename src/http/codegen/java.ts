import type { HttpRequest } from '../types';
import { toBodyExpression, toJsonTemplate, type BodySyntax } from './body-variables';
import {
  escapeCodeUnits,
  toExpression,
  indentContinuationLines,
  joinLines,
  toStringLiteral,
  sendsFile,
  expandMultipart,
} from './source-code';

// Before Java 18, source files are read in the platform's encoding.
const escapeNonAscii = (source: string): string => escapeCodeUnits(source, /[\u007f-\uffff]/g);

const SYNTAX: BodySyntax = {
  toLiteral: toStringLiteral,
  readVariable: (name) => `System.getenv("${name}")`,
  encodeJson: (value) => String.raw`'"' + ${value}.replaceAll("[\"\\\\]", "\\\\$0") + '"'`,
  encodeFormValue: (value) => `java.net.URLEncoder.encode(${value}, "UTF-8")`,
};

const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable);
const toFilePublisher = (file: string): string => `BodyPublishers.ofFile(Path.of(${toStringLiteral(file)}))`;
const toStringPublisher = (literal: string): string => `BodyPublishers.ofString(${literal})`;

function toTextBlock(json: string): string {
  const { template, substitutions } = toJsonTemplate(json, SYNTAX);
  const calls = substitutions.map(
    ({ placeholder, expression }) => `\n.replace(${placeholder}, ${expression})`,
  );
  return indentContinuationLines(`"""\n${template.replaceAll('\\', '\\\\')}"""${calls.join('')}`, '        ');
}

export function generateJava(request: HttpRequest): string {
  const { method, url, body } = request;
  const { headers, chunks } = expandMultipart(request);

  let publisher = 'BodyPublishers.noBody()';
  if (chunks) {
    const items = chunks.map((chunk) =>
      typeof chunk === 'string' ? toStringPublisher(toStringExpression(chunk)) : toFilePublisher(chunk.file),
    );
    publisher = indentContinuationLines(`BodyPublishers.concat(\n${items.join(',\n')})`, '        ');
  } else if (body && 'file' in body) publisher = toFilePublisher(body.file);
  else if (body && 'text' in body) {
    publisher = toStringPublisher(
      body.isJson && body.text.includes('\n')
        ? toTextBlock(body.text)
        : toBodyExpression(request, body.text, SYNTAX),
    );
  }

  return escapeNonAscii(
    joinLines(
      'import java.net.URI;',
      'import java.net.http.*;',
      'import java.net.http.HttpRequest.BodyPublishers;',
      sendsFile(request) && 'import java.nio.file.Path;',
      '',
      'public class Main {',
      '  public static void main(String[] args) throws Exception {',
      '    var request = HttpRequest.newBuilder()',
      `      .uri(URI.create(${toStringExpression(url)}))`,
      headers.map(([name, value]) => `      .header(${toStringLiteral(name)}, ${toStringExpression(value)})`),
      `      .method(${toStringLiteral(method)}, ${publisher})`,
      '      .build();',
      '    var response = HttpClient.newHttpClient()',
      '      .send(request, HttpResponse.BodyHandlers.ofString());',
      '    System.out.println(response.statusCode() + " " + response.body());',
      '  }',
      '}',
    ),
  );
}
