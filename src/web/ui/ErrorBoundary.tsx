import { Component, type ComponentType, type ReactNode } from "react";

interface Props {
  readonly Fallback: ComponentType<{ readonly detail: string }>;
  readonly children: ReactNode;
}

interface Caught {
  readonly detail: string | null;
}

/** Shows what happened and a way on, in place of a blank page. */
export class ErrorBoundary extends Component<Props, Caught> {
  override state: Caught = { detail: null };

  static getDerivedStateFromError(error: unknown): Caught {
    return { detail: String(error) };
  }

  override render(): ReactNode {
    const { Fallback, children } = this.props;
    return this.state.detail === null ? children : <Fallback detail={this.state.detail} />;
  }
}
