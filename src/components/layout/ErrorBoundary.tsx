import { Component, type ComponentType, type ReactNode } from 'react';

export interface FailureProps {
  error: unknown;
  onRetry(): void;
}

interface Props {
  fallback: ComponentType<FailureProps>;
  /** The children are rendered again when this changes. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
  resetKey?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    const { fallback: Fallback, children } = this.props;
    if (!failure) return children;
    return <Fallback error={failure.error} onRetry={() => this.setState({ failure: undefined })} />;
  }
}

/** Lists the message of `error` and of each `cause` in its chain. */
export function listErrorMessages(error: unknown): string[] {
  const chain = new Set([error]);
  for (const link of chain) if (link instanceof Error && link.cause) chain.add(link.cause);
  return [...chain].map((link) => (link instanceof Error ? link.message : String(link)));
}
