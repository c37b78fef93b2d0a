import { z } from 'zod';
import { type Failure, withoutSecrets } from '../../mail/outcome';
import type { ConnectOptions } from '../destination';
import { type HttpReply, isBusy, isSuccess, jsonOf, request, retryLater } from '../post';
import { gatewayGaveUp } from './classify-reply';
import { type Access, type Credentials, createTokens } from './token';

export const recordId = z.string().regex(/^[\w-]{1,64}$/);

const success = z.object({
  status: z.literal('success'),
  details: z.object({ id: recordId }),
  /** The field by which an upsert found the record that it updated. */
  duplicate_field: z.string().nullish(),
});

const duplicate = z.object({
  id: recordId,
  module: z.object({ api_name: z.string().regex(/^\w+$/) }).catch({ api_name: 'Leads' }),
});
const zohoError = z.object({
  status: z.literal('error').optional(),
  code: z.string(),
  message: z.string().catch(''),
  details: z
    .object({
      api_name: z.string().optional(),
      id: recordId.optional().catch(undefined),
      /** The field whose value rules this one's out, or calls for it. */
      dependee: z.object({ api_name: z.string() }).optional().catch(undefined),
      layout_rule: z.unknown().optional(),
      duplicate_record: duplicate.optional().catch(undefined),
    })
    .catch({}),
});
const severalErrors = z.object({ details: z.object({ errors: z.array(zohoError).min(1) }) });

export type ZohoError = z.output<typeof zohoError>;
/** It has `errors` when Zoho took the token and refused the request. */
export type Refusal = Failure & { errors?: ZohoError[] };
export type Answer = { kind: 'saved'; id: string; matchedOn?: string | null } | Refusal;

/** A file of 5 MB needs longer than a record. */
const uploadTimeFactor = 4;

/** Calls Zoho CRM's API, renewing a token that it refuses once. */
export function createClient(credentials: Credentials, needs: ConnectOptions) {
  const tokens = createTokens(credentials, needs);

  async function call(path: string, content?: object | FormData): Promise<HttpReply | Failure> {
    const isFile = content instanceof FormData;
    const encoded = isFile ? new Response(content) : content && Response.json(content);
    const body = encoded && Buffer.from(await encoded.arrayBuffer());
    const timeoutMs = needs.timeoutMs * (isFile ? uploadTimeFactor : 1);

    let stale: Access | undefined;
    for (;;) {
      const access = await tokens(stale);
      if (access.kind !== 'access') return access;
      const headers = {
        authorization: `Zoho-oauthtoken ${access.token}`,
        ...Object.fromEntries(encoded?.headers ?? []),
      };
      const sent = await request(body ? 'POST' : 'GET', `${access.apiUrl}/crm/v8/${path}`, headers, body, timeoutMs);
      if (sent.kind !== 'reply') return sent;
      const reply = { ...sent, body: withoutSecrets(sent.body, [access.token]) };
      if (!refusesToken(reply)) return reply;
      if (stale) return { kind: 'retry', reason: reasonFor(reply), pause: 'account' };
      stale = access;
    }
  }

  return {
    /** Adds one record, note or file. */
    async add(path: string, content: object | FormData): Promise<Answer> {
      const reply = await call(path, content);
      if (reply.kind !== 'reply') return reply;
      const saved = isSuccess(reply) && success.safeParse(verdictIn(reply)).data;
      return saved ? { kind: 'saved', id: saved.details.id, matchedOn: saved.duplicate_field } : refusalIn(reply);
    },
    /** The first record that matches, if any does. */
    async read(path: string): Promise<{ kind: 'read'; record: unknown } | Refusal> {
      const reply = await call(path);
      if (reply.kind !== 'reply') return reply;
      const record = Object(jsonOf(reply)).data?.[0];
      return reply.status === 204 || (isSuccess(reply) && record) ? { kind: 'read', record } : refusalIn(reply);
    },
  };
}

export type Client = ReturnType<typeof createClient>;

/** The verdict is at the top of a reply or inside its `data`, whatever the status. */
function verdictIn(reply: HttpReply): unknown {
  const json = Object(jsonOf(reply));
  return json.data?.[0] ?? json;
}

/** `MULTIPLE_OR_MULTI_ERRORS` only wraps the real ones. */
function errorsIn(reply: HttpReply): ZohoError[] {
  const verdict = verdictIn(reply);
  return severalErrors.safeParse(verdict).data?.details.errors ?? zohoError.array().safeParse([verdict]).data ?? [];
}

/** A 401 can also mean a missing scope, which a new access token would lack too. */
const refusesToken = (reply: HttpReply) =>
  reply.status === 401 && errorsIn(reply).every(({ code }) => /TOKEN|AUTHENTICATION/.test(code));

function reasonFor(reply: HttpReply): string {
  const words = errorsIn(reply).map(({ code, details, message }) =>
    [code, details.api_name, message].filter(Boolean).join(', '),
  );
  return `Zoho answered ${reply.status} (${words.join('; ') || 'no reason'}).`;
}

const aboutAccount = /^(NO_PERMISSION|AUTHORIZATION_FAILED|LIMIT_EXCEEDED|INVALID_MODULE|FEATURE_NOT_SUPPORTED)$/;

function refusalIn(reply: HttpReply): Refusal {
  if (isBusy(reply)) return gatewayGaveUp(reply) ?? retryLater('Zoho', reply);
  const [{ status }, errors, reason] = [reply, errorsIn(reply), reasonFor(reply)];
  if (errors.length === 0 && status < 400) {
    return { kind: 'unconfirmed', reason: `Zoho answered ${status} with no record id.` };
  }
  const isAccount = status === 401 || errors.some(({ code }) => aboutAccount.test(code));
  return isAccount ? { kind: 'retry', reason, errors, pause: 'account' } : { kind: 'failed', reason, errors };
}
