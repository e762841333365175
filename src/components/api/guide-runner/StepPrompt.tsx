import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { findServerUrl } from '../../../browser/guide-runner/execute-step';
import type { GuideRunner } from '../../../browser/guide-runner/runner';
import type { Prompt } from '../../../browser/guide-runner/types';
import { Actions, Button, Control, SendButton } from '../builder/Control';
import * as builder from '../builder/RequestBuilder.module.css';
import * as styles from './GuideRunner.module.css';
import type { StepProps } from './StepControls';
import { ConnectionInputs, VariableInput } from './StepInputs';

interface PromptContent {
  message: string;
  body?: ReactNode;
  acceptLabel: string;
  declineLabel?: string;
}

function FileInput({ runner, name }: { runner: GuideRunner; name: string }): ReactElement {
  async function selectFile(file?: File): Promise<void> {
    const { files } = runner.session;
    if (file) files.set(name, new Uint8Array(await file.arrayBuffer()));
    else files.delete(name);
  }
  return (
    <Control label={name} isRequired>
      {(props) => <input {...props} type="file" onChange={(event) => selectFile(event.target.files?.[0])} />}
    </Control>
  );
}

function getInputsContent(
  runner: GuideRunner,
  { index, variables, files }: Prompt & { kind: 'inputs' },
): PromptContent {
  const { t } = runner.guide;
  const { operation } = runner.steps[index]!;
  const usesServer = operation && !runner.session.isSimulated(operation);
  const origin = usesServer && findServerUrl(operation)?.origin;
  return {
    message: t('{step} needs these values:', { step: runner.getStepLabel(index) }),
    acceptLabel: origin ? t('Send to {origin}', { origin }) : t('Continue'),
    body: (
      <>
        {variables.map((name) => (
          <VariableInput key={name} runner={runner} name={name} isRequired />
        ))}
        {files.map((name) => (
          <FileInput key={name} runner={runner} name={name} />
        ))}
        {usesServer && <ConnectionInputs runner={runner} index={index} />}
      </>
    ),
  };
}

function getPromptContent(runner: GuideRunner, prompt: Prompt): PromptContent {
  const { t } = runner.guide;
  if (prompt.kind === 'inputs') return getInputsContent(runner, prompt);
  if (prompt.kind === 'origin')
    return {
      message: t('The next request is to {origin}, which you have not chosen.', { origin: prompt.origin }),
      acceptLabel: t('Send to {origin}', { origin: prompt.origin }),
    };
  return {
    message: t('This step needs these earlier steps:'),
    acceptLabel: t('Run them first'),
    declineLabel: t('Run only this step'),
    body: (
      <ol>
        {prompt.indexes.map((index) => (
          <li key={index}>
            <code dir="ltr">{runner.getStepLabel(index)}</code>
          </li>
        ))}
      </ol>
    ),
  };
}

/** What the run in progress asks the reader. */
export function StepPrompt({ runner, index, runButton }: StepProps): ReactElement | null {
  const { currentRun, activeIndex, session } = runner;
  const prompt = activeIndex === index && currentRun?.session === session ? currentRun.prompt : undefined;
  const group = useRef<HTMLDivElement>(null);
  const messageId = useId();
  // Not the button, so that a second press of Enter sends nothing.
  useEffect(() => group.current?.focus(), [prompt]);
  if (!prompt) return null;
  const { message, body, acceptLabel, declineLabel } = getPromptContent(runner, prompt);
  function respond(isAccepted: boolean): void {
    runButton.current?.focus();
    prompt!.respond(isAccepted);
  }
  return (
    <div
      ref={group}
      className={`${builder.inputs} ${styles.prompt}`}
      role="group"
      aria-labelledby={messageId}
      tabIndex={-1}
    >
      <p id={messageId}>{message}</p>
      {body}
      <Actions>
        <SendButton className={builder.send} onSend={() => respond(true)}>
          {acceptLabel}
        </SendButton>
        {declineLabel && <Button onClick={() => respond(false)}>{declineLabel}</Button>}
      </Actions>
    </div>
  );
}
