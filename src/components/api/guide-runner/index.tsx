// The chunk that loads when a reader first runs or edits a block.
import type { ComponentType, ReactElement } from 'react';
import { loadGuide } from '../../../browser/guide-runner/load-guide';
import { GuideRunner } from '../../../browser/guide-runner/runner';
import { LayoutDataContext, useFrame } from '../../../browser/layout-data';
import { connectionStore, useStoreState } from '../../../browser/request-builder/store';
import { StepEditor, StepToolbar, type StepProps } from './StepControls';
import { StepResults } from './StepResults';

type BoundStepProps = Omit<StepProps, 'runner'>;

/** A guide's runner, and the parts that it adds to each block. */
export interface GuideView {
  runner: GuideRunner;
  Editor: ComponentType<BoundStepProps>;
  Toolbar: ComponentType<BoundStepProps>;
  Results: ComponentType<BoundStepProps>;
}

/** Subscribes `Part` to `runner` and to the request builder's store, and gives it the runner's interface text. */
const bindToRunner = (Part: ComponentType<StepProps>, runner: GuideRunner): ComponentType<BoundStepProps> =>
  function BoundPart(props: BoundStepProps): ReactElement {
    const frame = useFrame();
    runner.useRevision();
    useStoreState(connectionStore, runner.steps[props.index]!.operation!.samples.apiId);
    return (
      <LayoutDataContext value={{ ...frame, locale: { ...frame.locale, text: runner.guide.text } }}>
        <Part {...props} runner={runner} />
      </LayoutDataContext>
    );
  };

export async function loadGuideView(path: string, pageText: Record<string, string>): Promise<GuideView> {
  const runner = new GuideRunner(await loadGuide(path, pageText));
  return {
    runner,
    Editor: bindToRunner(StepEditor, runner),
    Toolbar: bindToRunner(StepToolbar, runner),
    Results: bindToRunner(StepResults, runner),
  };
}
