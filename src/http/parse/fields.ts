import { safeDecodeUriComponent } from '../../support/shared/url';
import { isPlaceholder } from './placeholders';
import { getLine, splitText, type SourceText } from './source-text';

/** A header, a query parameter or a form field. */
export interface Field {
  name: string;
  /** Unset when it comes from a file. */
  value?: string;
  /** The value for a server that does not decode `+` as a space. */
  valueWithPlus?: string;
  line: number;
}

const decodeFormText = (text: string): string => safeDecodeUriComponent(text.replaceAll('+', ' '));

/** The fields of `a=1&b=2`. */
export const parseFormFields = (encoded: SourceText): Field[] =>
  splitText(encoded, '&').flatMap((pair) => {
    const [name = '', value = ''] = pair.text.trim().split(/=(.*)/s);
    if (!name) return [];
    return {
      name: decodeFormText(name),
      value: decodeFormText(value),
      valueWithPlus: safeDecodeUriComponent(value),
      line: getLine(pair),
    };
  });

/** Whether `fields` says that there are more: `a=1&...` or `$FILTERS`. */
export const hasOmittedFields = (fields: Field[]): boolean => fields.some(({ name }) => isPlaceholder(name));
