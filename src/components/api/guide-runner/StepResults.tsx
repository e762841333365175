import type { ReactElement } from 'react';
import type { StepResponse } from '../../../browser/guide-runner/types';
import type { Translate } from '../../../browser/layout-data';
import * as builder from '../builder/RequestBuilder.module.css';
import { ResponsePanel } from '../builder/ResponsePanel';
import { Example } from '../Example';
import { Panel } from '../Panel';
import * as panel from '../Panel.module.css';
import * as styles from './GuideRunner.module.css';
import type { StepProps } from './StepControls';
import { ConnectionInputs, VariableInput } from './StepInputs';
import { StepPrompt } from './StepPrompt';

const MAX_OUTPUT_LENGTH = 100_000;

function StatusLine({ label, origin, response, t }: StepResponse & { t: Translate }): ReactElement {
  return (
    <p className={styles.statusLine}>
      <b data-success={response.status < 400}>{`${response.status} ${response.statusText}`.trim()}</b>{' '}
      <span dir="ltr">{label}</span>{' '}
      <small data-simulated={!origin}>
        {origin ? `${origin} · ${response.milliseconds} ms` : t('Simulated response')}
      </small>
    </p>
  );
}

/** The guide's variables and connection, which are the same under every step. */
function GuideSettings({ runner, index }: StepProps): ReactElement {
  const { t } = runner.guide;
  const { session } = runner;
  const names = [...session.shell.variables.listAssigned().keys()];
  return (
    <>
      {names.length > 0 && (
        <details className={builder.inputs} open={runner.activeIndex === index}>
          <summary>{t('Variables')}</summary>
          {names.map((name) => (
            <VariableInput key={name} runner={runner} name={name} />
          ))}
        </details>
      )}
      {!session.isSimulated(runner.steps[index]!.operation) && (
        <details className={builder.inputs}>
          <summary>{t('Server and credentials')}</summary>
          <ConnectionInputs runner={runner} index={index} />
        </details>
      )}
    </>
  );
}

export function StepResults(props: StepProps): ReactElement {
  const { runner, index } = props;
  const { t } = runner.guide;
  const { currentRun } = runner;
  const isActive = runner.activeIndex === index;
  const isPrompting = isActive && currentRun?.prompt !== undefined;
  const result = runner.session.results.get(index);
  const error = (isActive && runner.failure) || result?.error;
  const responses = result?.responses ?? [];
  return (
    <div className={styles.results} dir={document.dir}>
      <StepPrompt {...props} />
      <div role="status">
        {isActive && currentRun && !isPrompting && result?.status !== 'passed' && <p>{t('Sending…')}</p>}
        {responses.map((response, position) => (
          <StatusLine key={position} {...response} t={t} />
        ))}
        {error && <p className={styles.error}>{error}</p>}
      </div>
      {responses.map(({ label, response }, position) => (
        <ResponsePanel key={position} response={response} title={responses.length > 1 ? label : undefined} />
      ))}
      {result?.output && (
        <Panel title={t('Output')}>
          <div className={panel.item}>
            <Example example={{ text: result.output.slice(0, MAX_OUTPUT_LENGTH) }} />
          </div>
        </Panel>
      )}
      {result && !isPrompting && <GuideSettings {...props} />}
    </div>
  );
}
