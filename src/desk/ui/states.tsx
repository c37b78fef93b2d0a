import type { ReactNode } from 'react';
import { Kolam } from '../../site/art/kolam';
import { type QueryResult, queryClient } from './api';

export function EmptyState({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="card flex flex-col gap-x-8 gap-y-4 p-6 md:flex-row md:items-center md:p-10">
      <Kolam seed={title} columns={5} rows={5} shape="diamond" className="w-20 flex-none text-accent md:w-28" />
      <div className="min-w-0 max-w-2xl">
        <h2 className="text-h4">{title}</h2>
        <div className="mt-2 text-muted">{children}</div>
      </div>
    </div>
  );
}

export function Loading() {
  return (
    <div role="status" aria-busy="true" className="card grid gap-7 p-6">
      <span className="sr-only">Loading</span>
      {['w-2/3', 'w-5/6', 'w-1/2'].map((width) => (
        <span key={width} className={`h-5 rounded-control bg-tint motion-safe:animate-pulse ${width}`} />
      ))}
    </div>
  );
}

const TryAgain = ({ onClick }: { onClick(): void }) => (
  <button type="button" onClick={onClick} className="button button-outline button-small">
    Try again
  </button>
);

const refetchAll = () => queryClient.invalidateQueries();

/** Shows a query's data, and keeps showing it if a refetch fails. Without data, it shows a skeleton or the error. */
export function Loaded<T>({ result, children }: { result: QueryResult<T>; children(data: T): ReactNode }) {
  const { data, error, loading } = result;
  if (data) {
    return (
      <div aria-busy={loading}>
        {children(data)}
        {error && (
          <div className="notice sticky bottom-3 mt-4 flex flex-wrap items-center justify-between gap-3 shadow-lg">
            <p role="alert">This may be out of date. {error}</p>
            <TryAgain onClick={refetchAll} />
          </div>
        )}
      </div>
    );
  }
  return error ? <LoadError message={error} onRetry={refetchAll} /> : <Loading />;
}

/** Stands in for a whole screen while it loads, or says why it could not. */
export const ScreenLoading = ({ error }: { error?: string }) => (
  <div className="p-4 md:p-8">{error ? <LoadError message={error} onRetry={refetchAll} /> : <Loading />}</div>
);

export function LoadError({ message, onRetry }: { message: string; onRetry(): void }) {
  return (
    <div className="card border-l-4 border-l-error p-6">
      <div role="alert" className="mb-4">
        <h2 className="text-h4">This could not be loaded</h2>
        <p className="mt-2 text-muted">{message}</p>
      </div>
      <TryAgain onClick={onRetry} />
    </div>
  );
}
