/** `file_id`, `fileId` and `File-ID` are one name. */
export const normalizeName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** The first of `names` that matches `pattern` once it is normalized. */
export const findName = (names: string[], pattern: RegExp): string | undefined =>
  names.find((name) => pattern.test(normalizeName(name)));
