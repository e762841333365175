import type { HttpHeader, HttpResponse } from './types';

/** A character that a header name cannot contain. */
export const INVALID_HEADER_NAME_CHARACTER = /[^\w!#$%&'*+.^`|~-]/;

export const listHeaderValues = (headers: HttpHeader[], name: string): string[] =>
  headers.filter(([other]) => other.toLowerCase() === name.toLowerCase()).map(([, value]) => value);

/** The first value of the header `name`, in any case. */
export const getHeader = (headers: HttpHeader[], name: string): string | undefined =>
  listHeaderValues(headers, name)[0];

export const omitHeaders = (headers: HttpHeader[], ...names: string[]): HttpHeader[] =>
  headers.filter(([name]) => !names.some((omitted) => omitted.toLowerCase() === name.toLowerCase()));

/** The status line and the header lines of `response`. */
export const formatResponseHead = ({ status, statusText = '', headers }: HttpResponse): string[] => [
  `HTTP/1.1 ${status} ${statusText}`,
  ...headers.map((header) => header.join(': ')),
];
