import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when no answer came. */
    readonly status: number,
  ) {
    super(message);
  }
}

/** Readings are kept for an hour, so that Back shows a list at once and can return to its place in it. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 60 * 60_000 } },
});

/** Loads everything on screen again, and resolves when it has. */
export const refresh = () => queryClient.invalidateQueries();

/** Reads from the server or, given a body, asks it for a change. Rejects with a message for the person at the desk. */
export async function request<T>(path: string, body?: object): Promise<T> {
  return (await answerTo(path, body)).json();
}

async function answerTo(path: string, body?: object): Promise<Response> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, post).catch(() => {
    const doubt = body ? ' Check whether the change was made before you try again.' : '';
    throw new ApiError(`The server cannot be reached.${doubt}`, 0);
  });
  if (response.ok) return response;
  // The person has been signed out, or their roles have changed.
  if ([401, 403].includes(response.status) && path !== 'session') {
    void queryClient.invalidateQueries({ queryKey: ['session'] });
  }
  const { error } = await response.json().catch(() => ({}));
  const fallback = response.status === 401 ? 'You are signed out.' : `The server answered ${response.status}.`;
  throw new ApiError(error ?? fallback, response.status);
}

export interface Reading<T> {
  data?: T;
  /** Why the reading failed. If there is data too, why that could not be refreshed. */
  error?: string;
  /** The data, if there is any, belongs to the previous address. */
  loading: boolean;
}

/** Keeps a reading fresh: after a change, on coming back to the tab, and on a clock while the tab is in view. */
export function useReading<T>(path: string, everyMs = 30_000): Reading<T> {
  const { data, error, isPlaceholderData } = useQuery<T, ApiError>({
    queryKey: [path],
    queryFn: () => request<T>(path),
    refetchInterval: everyMs,
    placeholderData: keepPreviousData,
  });
  // What has been erased, or may no longer be seen, must not stay on the screen.
  const isGone = error && [403, 404].includes(error.status);
  return { data: isGone ? undefined : data, error: error?.message, loading: isPlaceholderData };
}

/** A query string without the parameters that are empty. */
export const queryString = (values: Record<string, string | null | undefined>) =>
  String(new URLSearchParams(Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]))));
