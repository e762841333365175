import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { getFormKey, getSelectedExample, selectExample } from '../../browser/request-builder/store';
import type { FormState } from '../../browser/request-builder/types';
import { listRequestExamples, type ExampleIndex } from '../../http/request-examples';
import { getParameterKey } from '../../openapi/shared/builder-rules';
import type { SamplesView } from '../../openapi/views/types';
import { Picker } from './Panel';

interface ExamplePickerProps {
  samples: SamplesView;
  formState: FormState;
  /** If set, the examples of other media types are omitted. */
  bodyIndex?: number;
}

/** Selects the example of the request, on the page and in the request builder. */
export function ExamplePicker({ samples, formState, bodyIndex }: ExamplePickerProps): ReactElement {
  const t = useText();
  const examples = listRequestExamples(samples.form, t('Default'), t('All fields')).filter(
    ({ exampleIndex: [index, , examplePreset] }) =>
      examplePreset !== undefined || index === (bodyIndex ?? index),
  );
  const [body, example, preset] = getSelectedExample(formState);
  const isSelected = ([index, exampleIndex, examplePreset]: ExampleIndex): boolean =>
    examplePreset === preset && (preset !== undefined || (index === body && exampleIndex === example));

  function select(location: ExampleIndex): void {
    const { presets, parameters } = samples.form;
    const presetValues = presets?.[location[2] ?? -1]?.values ?? {};
    selectExample(
      getFormKey(samples),
      location,
      parameters.filter((_, index) => index in presetValues).map(getParameterKey),
    );
  }

  return (
    <Picker
      label={t('Example')}
      options={examples.map(({ label }) => label)}
      selected={examples.findIndex(({ exampleIndex }) => isSelected(exampleIndex))}
      onSelect={(index) => select(examples[index]!.exampleIndex)}
    />
  );
}
