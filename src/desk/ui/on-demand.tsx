import { type ComponentType, lazy } from 'react';
import { LoadError } from './states';

/** A browser never retries a failed import, so only a reload helps. */
export const NotLoaded = () => (
  <div className="p-4 md:p-8">
    <LoadError
      message="The server cannot be reached, or the desk has been updated."
      onRetry={() => location.reload()}
    />
  </div>
);

/** `React.lazy`, except that a failed download shows a message in the component's place, and the rest of the page stays. */
export const onDemand = <Props,>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(() => load().catch(() => ({ default: NotLoaded as ComponentType<Props> })));
