import type { BodyError } from '../../../browser/request-builder/body-errors';
import type { BuilderModel } from '../../../browser/request-builder/types';
import type { FormBody } from '../../../http/request-form';
import type { Schema } from '../../../json-schema/types';

/** What each part of the form of a JSON body receives. */
export interface JsonValueProps {
  model: BuilderModel;
  form: FormBody;
  /** Unset for an absent value. */
  json?: string;
  onChange: (json: string) => void;
}

export interface JsonFieldProps extends JsonValueProps {
  schema: Schema;
  /** A field's name or an item's index. Unset for the body. */
  name?: string | number;
  /** `items[0].name`; empty for the body. */
  path: string;
  /** The errors in this value, with `keys` relative to it. */
  errors: BodyError[];
  isRequired?: boolean;
  /** Set on the field that the reader has just added. */
  autoFocus?: boolean;
  onRemove?: () => void;
}
