import { createORPCClient } from '@orpc/client';
import type { AnyContractProcedure, AnyContractRouter } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import type { InferRouterInputs, InferRouterOutputs, RouterClient } from '@orpc/server';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { keepPreviousData, QueryClient, type QueryKey, useQuery } from '@tanstack/react-query';
import type { Router } from '../../app/router';
import type { ProcedureMeta } from '../procedure';

/** What each procedure takes and gives, such as `Outputs['lead']['get']`. */
export type Inputs = InferRouterInputs<Router>;
export type Outputs = InferRouterOutputs<Router>;

/** The path and metadata of every procedure, without its code. The build takes them from the router. */
const routes: Record<string, Record<string, AnyContractProcedure>> = import.meta.env.API_ROUTES;

const procedureAt = ([group = '', name = '']: readonly string[]) => routes[group]?.[name]?.['~orpc'];

/** A query's key begins with its procedure's place in the router. */
const pathOf = ([place]: QueryKey) => procedureAt(place as string[])?.route.path ?? '';

/** Every failed call rejects with one. Its message is written for the person at the desk. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server did not answer. */
    readonly status: number,
  ) {
    super(message);
  }
}

/** Replies are cached for an hour, so that Back shows a list at once and can scroll to where it was. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 60 * 60_000 } },
});

/** The paths of the queries that changes have outdated since the last `refetchChanged`. */
const outdated = new Set<string>();

/** Refetches what the changes made so far have touched, and resolves when the screen is up to date. */
export function refetchChanged(): Promise<void> {
  const paths = [...outdated];
  outdated.clear();
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => paths.includes(pathOf(queryKey)) });
}

const link = new OpenAPILink(routes as AnyContractRouter, {
  url: `${location.origin}/api`,
  async fetch(request, init, _options, place) {
    const response = await fetch(request, init).catch(() => undefined);
    // Also after a refusal, which often means that a colleague has changed the same thing.
    for (const path of (procedureAt(place)?.meta as ProcedureMeta | undefined)?.changes ?? []) outdated.add(path);
    if (response?.ok) return response;
    if (!response) {
      const advice = request.method === 'POST' ? ' Check whether the change was made before you try again.' : '';
      throw new ApiError(`The server cannot be reached.${advice}`, 0);
    }
    const { status } = response;
    // The person may have been signed out, or have lost a role.
    if ([401, 403].includes(status) && place[0] !== 'session')
      void queryClient.invalidateQueries({ queryKey: api.session.key() });
    // A proxy's error page, like our own 401, is not JSON.
    const { error } = await response.json().catch(() => ({}));
    throw new ApiError(error ?? (status === 401 ? 'You are signed out.' : `The server answered ${status}.`), status);
  },
});

/** The typed client: `api.lead.addNote.call({ id, text })` for a change, and `useApi(api.lead.get, { id })` to read. */
export const api = createTanstackQueryUtils(createORPCClient<RouterClient<Router>>(link));

interface Procedure<Input, Output> {
  call(input: Input): Promise<Output>;
  key(options?: { input?: never }): QueryKey;
}

export interface QueryResult<T> {
  data?: T;
  /** Why the query failed. With `data` too, why that could not be refreshed. */
  error?: string;
  /** The data belongs to the previous input, and the new data is on its way. */
  loading: boolean;
}

/** Reads from a procedure, and again after a change, on coming back to the tab, and every `everyMs` while it is in view. */
export function useApi<Input, Output>(
  procedure: Procedure<Input, Output>,
  input: NoInfer<Input>,
  everyMs = 30_000,
): QueryResult<Output> {
  const { data, error, isPlaceholderData } = useQuery<Output, ApiError>({
    queryKey: procedure.key({ input: input as never }),
    queryFn: () => procedure.call(input),
    refetchInterval: everyMs,
    placeholderData: keepPreviousData,
  });
  // What has been erased, or may no longer be seen, must not stay on the screen.
  const isGone = error && [403, 404].includes(error.status);
  return { data: isGone ? undefined : data, error: error?.message, loading: isPlaceholderData };
}

/** The address of a procedure, for a link, a frame or a beacon. */
export function urlOf<Input extends object>(procedure: Procedure<Input, unknown>, input?: NoInfer<Input>): string {
  const { id, ...query }: Record<string, string> = { ...input };
  const search = queryString(query);
  return `/api${pathOf(procedure.key()).replace('{id}', encodeURIComponent(id ?? ''))}${search && `?${search}`}`;
}

/** A query string without the parameters that are empty. */
export const queryString = (values: Record<string, string | null | undefined>) =>
  String(new URLSearchParams(Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]))));
