import { useState, type ReactElement, type ReactNode } from 'react';
import type { Language } from '../../http/codegen/language-names';
import { highlightSample } from '../../http/codegen/highlight';
import type { SampleSource } from '../../http/codegen/generate-sample';
import type { SamplesView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { useLazy } from '../../browser/use-lazy';
import { LoadError } from '../layout/LoadError';
import { CodeBlock, type CodeBlockProps } from '../mdx/CodeBlock';
import { renderTree } from '../mdx/render-tree';
import { LanguagePicker, useSampleLanguage } from './LanguagePicker';
import { Panel } from './Panel';
import * as styles from './Panel.module.css';

const loadGenerator = () => import('../../http/codegen/generate-sample');

export interface SamplePanelProps extends Pick<CodeBlockProps, 'copy'> {
  samples: SamplesView;
  /** Unset for the request of the page's prerendered sample. */
  source?: SampleSource;
  actions?: ReactNode;
  /** Shown under the samples that follow `source`. */
  note?: ReactNode;
}

export function SamplePanel({ samples, source, actions, copy, note }: SamplePanelProps): ReactElement {
  const t = useText();
  const { form, code, choices } = samples;
  const labels = choices.map(({ label }) => label);
  const selected = choices[useSampleLanguage(labels)]!;
  const generatedChoices = choices.filter(({ tokens }) => !tokens);
  const nearest =
    generatedChoices.find(({ language }) => language === selected.language) ?? generatedChoices[0]!;
  // The spec's samples cannot reflect an edit, so a generated one replaces them until the reader selects again.
  const [sourceAtPick, setSourceAtPick] = useState<string>();
  const visible = JSON.stringify(source) === sourceAtPick ? selected : nearest;
  const needsGenerator = !visible.tokens && Boolean(visible !== generatedChoices[0] || source);
  const { value: generator, error, retry } = useLazy(loadGenerator, needsGenerator);
  // The prerendered sample stays until the generators load, so that the panel does not collapse.
  const generatedCode = generator?.generateSample(nearest.language as Language, form, source) ?? code;
  return (
    <Panel
      title={t('Request')}
      actions={actions}
      picker={
        <LanguagePicker
          labels={labels}
          selected={choices.indexOf(visible)}
          onSelect={() => setSourceAtPick(JSON.stringify(source))}
        />
      }
    >
      {choices.map(
        (choice) =>
          (choice.tokens ?? choice === nearest) && (
            <div
              key={choice.label}
              className={styles.item}
              data-label={choice.label}
              hidden={choice !== visible}
            >
              {error && needsGenerator && choice === visible ? (
                <LoadError error={error} onRetry={retry} />
              ) : (
                <CodeBlock copy={choice.tokens ? undefined : copy}>
                  {renderTree(choice.tokens ?? highlightSample(generatedCode), {})}
                </CodeBlock>
              )}
              {!choice.tokens && note}
            </div>
          ),
      )}
    </Panel>
  );
}
