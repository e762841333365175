import { useRef, useState } from 'react';
import { ANY_SCHEMA } from '../../../browser/request-builder/json-fields';
import { getJsonType } from '../../../browser/request-builder/json-text';
import { convertToVariant, findVariantIndex } from '../../../browser/request-builder/json-values';
import {
  listValueVariants,
  type ValueVariant,
  type ValueVariants,
} from '../../../browser/request-builder/value-variants';
import type { JsonFieldProps } from './json-props';

interface VariantState extends ValueVariants {
  /** -1 for a value whose type the schema does not allow. `variant` then describes that value. */
  index: number;
  variant: ValueVariant;
  selectVariant: (index: number) => void;
}

/** The variant is inferred once, so that the input does not change while the reader types an incomplete value. */
export function useVariant({ model, schema, json, onChange }: JsonFieldProps): VariantState {
  const { schemas } = model.api;
  const { variants, isNullable } = listValueVariants(schema, schemas);
  const [index, setIndex] = useState(() => findVariantIndex(json, variants, schemas));
  // Arrow keys select each option that they pass, which must lose nothing.
  const previousValues = useRef(new Map<number, string | undefined>());
  const variant = variants[index] ?? { name: '', type: getJsonType(json ?? '""'), flat: ANY_SCHEMA };

  function selectVariant(nextIndex: number): void {
    previousValues.current.set(index, json);
    setIndex(nextIndex);
    const previousJson = previousValues.current.get(nextIndex);
    onChange(convertToVariant(json, { from: variant, to: variants[nextIndex]!, previousJson }, schemas));
  }

  return { variants, isNullable, index, variant, selectVariant };
}
