/** `clientSecret`, `Client-Secret` and `client_secret[]` are all `client_secret`. Other scripts are dropped. */
export const toSnakeCase = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/^_|_$/g, '')
    .toLowerCase();

const PAGINATION_NAME =
  /^(offset|skip|start(at|index)?|page|after|before|next|startingafter|endingbefore|(since|max)id|.*(marker|cursor)|.*(page|next|continuation|skip)token)$/;

const SECRET_NAME =
  /(^|_)(pass(word|wd|phrase)|secret|(api|secret|private|secret_access)_?key|(access|refresh|auth|oauth|bearer|session|api|private)_?token)$|^(id_)?token$/;

/** Whether the field selects a page of results, so that its example is valid only for the author's data. */
export const isPaginationName = (name: string): boolean =>
  PAGINATION_NAME.test(name.toLowerCase().replace(/[^a-z]/g, ''));

export const isSecretName = (name: string): boolean => SECRET_NAME.test(toSnakeCase(name));

/** A value that a reader must replace. It needs no escaping in a URL, a header, JSON or XML. */
export const createPlaceholder = (name: string): string =>
  `YOUR_${toSnakeCase(name).toUpperCase() || 'VALUE'}`;
