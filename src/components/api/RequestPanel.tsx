import { useCallback, useState, type ReactElement } from 'react';
import type { SamplesView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { useLazy } from '../../browser/use-lazy';
import { LoadError } from '../layout/LoadError';
import {
  connectionStore,
  getFormKey,
  formStore,
  getSelectedExample,
  useStoreState,
} from '../../browser/request-builder/store';
import { ExamplePicker } from './ExamplePicker';
import { SamplePanel } from './SamplePanel';

/** The code samples, and the button that opens the request builder. */
export function RequestPanel({ samples, title }: { samples: SamplesView; title: string }): ReactElement {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const connection = useStoreState(connectionStore, samples.apiId);
  const formState = useStoreState(formStore, getFormKey(samples));
  const load = useCallback(async () => {
    const chunk = await import('./builder');
    return { ...chunk, ...(await chunk.loadRules(samples)) };
  }, [samples]);
  // Once the builder has been opened, the samples on every page of this API follow it.
  const { value: builder, error, retry } = useLazy(load, connection !== connectionStore.initial);
  const model = builder && {
    api: builder.api,
    rules: builder.rules,
    samples,
    connection,
    formState,
    t: builder.createBuilderTranslator(t),
  };

  function openBuilder(): void {
    connectionStore.update(samples.apiId, () => ({}));
    setOpen(true);
  }

  return (
    <>
      <SamplePanel
        samples={samples}
        source={formState === formStore.initial ? undefined : getSelectedExample(formState)}
        {...(model && builder.getSampleProps(model))}
        actions={
          <>
            <ExamplePicker samples={samples} formState={formState} />
            <button type="button" aria-haspopup="dialog" onClick={openBuilder}>
              {samples.tryIt || samples.sandbox ? t('Try it') : t('Edit request')}
            </button>
          </>
        }
      />
      {error && <LoadError error={error} onRetry={retry} />}
      {model && isOpen && (
        <builder.RequestBuilder title={title} model={model} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
