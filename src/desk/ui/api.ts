import { createORPCClient } from '@orpc/client';
import type { AnyContractProcedure, AnyContractRouter } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import type { InferRouterInputs, InferRouterOutputs, RouterClient } from '@orpc/server';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { keepPreviousData, QueryClient, type QueryKey, useQuery } from '@tanstack/react-query';
import type { Router } from '../../app/router';
import type { ProcedureMeta } from '../procedure';

/** The input and output types of every procedure, such as `Outputs['lead']['get']`. */
export type Inputs = InferRouterInputs<Router>;
export type Outputs = InferRouterOutputs<Router>;

/** The path and metadata of every procedure, without its code. The build takes them from the router. */
const routes: Record<string, Record<string, AnyContractProcedure>> = import.meta.env.API_ROUTES;

const procedureAt = ([group = '', name = '']: readonly string[]) => routes[group]?.[name]?.['~orpc'];

/** Returns a query's API path. A query key begins with the procedure's router path, such as `['lead', 'get']`. */
const pathOf = ([routerPath]: QueryKey) => procedureAt(routerPath as string[])?.route.path ?? '';

/** The error with which every failed API call rejects. Its message can be shown to the user. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server did not answer. */
    readonly status: number,
    /** What is wrong with each field, by its name. */
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Replies are cached for an hour, so that Back shows a list at once and can scroll to where it was. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 60 * 60_000 } },
});

/** The paths of the queries that mutations have made stale since the last `refetchChanged`. */
const stalePaths = new Set<string>();

/** Refetches the queries that earlier mutations made stale, and resolves when the new data has arrived. */
export function refetchChanged(): Promise<void> {
  const paths = [...stalePaths];
  stalePaths.clear();
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => paths.includes(pathOf(queryKey)) });
}

const link = new OpenAPILink(routes as AnyContractRouter, {
  url: `${location.origin}/api`,
  async fetch(request, init, _options, routerPath) {
    const response = await fetch(request, init).catch(() => undefined);
    // Queries are marked stale after a failure too, because it often means that a colleague changed the same data.
    for (const path of (procedureAt(routerPath)?.meta as ProcedureMeta | undefined)?.changes ?? [])
      stalePaths.add(path);
    if (response?.ok) return response;
    if (!response) {
      const advice = request.method === 'POST' ? ' Check whether the change was made before you try again.' : '';
      throw new ApiError(`The server cannot be reached.${advice}`, 0);
    }
    const { status } = response;
    // The user may have been signed out or lost a role, so the session is refetched.
    if ([401, 403].includes(status) && routerPath[0] !== 'session')
      void queryClient.invalidateQueries({ queryKey: api.session.key() });
    // A proxy's error page, like our own 401, is not JSON.
    const { error, fields } = await response.json().catch(() => ({}));
    throw new ApiError(
      error ?? (status === 401 ? 'You are signed out.' : `The server answered ${status}.`),
      status,
      fields,
    );
  },
});

/** The typed client. Write with `api.lead.addNote.call({ id, text })`, and read with `useApi(api.lead.get, { id })`. */
export const api = createTanstackQueryUtils(createORPCClient<RouterClient<Router>>(link));

interface Procedure<Input, Output> {
  call(input: Input): Promise<Output>;
  key(options?: { input?: never }): QueryKey;
}

export interface QueryResult<T> {
  data?: T;
  /** Why the query failed. If `data` is set too, a refetch failed and the data may be stale. */
  error?: string;
  /** True while `data` still belongs to the previous input and the new data is loading. */
  loading: boolean;
}

/**
 * Runs a query. It is refetched after a mutation that affects it, when the user returns to the tab, and every `everyMs`
 * while the tab is visible.
 */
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
  // Cached data is hidden once the server says that it was deleted or that the user may no longer see it.
  const isGone = error && [403, 404].includes(error.status);
  return { data: isGone ? undefined : data, error: error?.message, loading: isPlaceholderData };
}

/** The URL of a procedure, for a link, an iframe or a beacon. */
export function urlOf<Input extends object>(procedure: Procedure<Input, unknown>, input?: NoInfer<Input>): string {
  const { id, ...query }: Record<string, string> = { ...input };
  const search = queryString(query);
  return `/api${pathOf(procedure.key()).replace('{id}', encodeURIComponent(id ?? ''))}${search && `?${search}`}`;
}

/** A query string without the parameters that are empty. */
export const queryString = (values: Record<string, string | null | undefined>) =>
  String(new URLSearchParams(Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]))));
