import { z } from 'zod';
import { type Failure, withoutSecrets } from '../../mail/outcome';
import type { ConnectOptions } from '../destination';
import { type HttpReply, isBusy, isSuccess, jsonOf, request, retryLater } from '../post';
import { gatewayFailure } from './classify-reply';
import { type Credentials, createTokenSource, type ZohoToken } from './token';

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
      /** Another field whose value forbids or requires this one. */
      dependee: z.object({ api_name: z.string() }).optional().catch(undefined),
      layout_rule: z.unknown().optional(),
      duplicate_record: duplicate.optional().catch(undefined),
    })
    .catch({}),
});
const severalErrors = z.object({ details: z.object({ errors: z.array(zohoError).min(1) }) });

export type ZohoError = z.output<typeof zohoError>;
/** `errors` is set when Zoho accepted the token but rejected the request. */
export type Refusal = Failure & { errors?: ZohoError[] };
export type SaveResult = { kind: 'saved'; id: string; matchedOn?: string | null } | Refusal;

/** A 5 MB upload needs a longer timeout than a record. */
const uploadTimeFactor = 4;

/** A client for Zoho CRM's API. When Zoho rejects the access token, the client renews it and retries once. */
export function createClient(credentials: Credentials, options: ConnectOptions) {
  const getToken = createTokenSource(credentials, options);

  async function call(path: string, content?: object | FormData): Promise<HttpReply | Failure> {
    const isFile = content instanceof FormData;
    const encoded = isFile ? new Response(content) : content && Response.json(content);
    const body = encoded && Buffer.from(await encoded.arrayBuffer());
    const timeoutMs = options.timeoutMs * (isFile ? uploadTimeFactor : 1);

    let stale: ZohoToken | undefined;
    for (;;) {
      const access = await getToken(stale);
      if (access.kind !== 'access') return access;
      const headers = {
        authorization: `Zoho-oauthtoken ${access.token}`,
        ...Object.fromEntries(encoded?.headers ?? []),
      };
      const sent = await request(body ? 'POST' : 'GET', `${access.apiUrl}/crm/v8/${path}`, headers, body, {
        ...options,
        timeoutMs,
      });
      if (sent.kind !== 'reply') return sent;
      const reply = { ...sent, body: withoutSecrets(sent.body, [access.token]) };
      if (!refusesToken(reply)) return reply;
      if (stale) return { kind: 'retry', reason: reasonFor(reply), pause: 'account' };
      stale = access;
    }
  }

  return {
    /** Adds one record, note or file. */
    async add(path: string, content: object | FormData): Promise<SaveResult> {
      const reply = await call(path, content);
      if (reply.kind !== 'reply') return reply;
      const saved = isSuccess(reply) && success.safeParse(resultIn(reply)).data;
      return saved ? { kind: 'saved', id: saved.details.id, matchedOn: saved.duplicate_field } : refusalIn(reply);
    },
    /** One page of the records that match. */
    async read(path: string): Promise<{ kind: 'read'; records: unknown[] } | Refusal> {
      const reply = await call(path);
      if (reply.kind !== 'reply') return reply;
      const records = reply.status === 204 ? [] : Object(jsonOf(reply)).data;
      return isSuccess(reply) && Array.isArray(records) ? { kind: 'read', records } : refusalIn(reply);
    },
  };
}

export type Client = ReturnType<typeof createClient>;

/** Zoho puts the result either at the top level of the body or inside `data`, whatever the HTTP status. */
function resultIn(reply: HttpReply): unknown {
  const json = Object(jsonOf(reply));
  return json.data?.[0] ?? json;
}

/** A `MULTIPLE_OR_MULTI_ERRORS` error is only a wrapper, so this returns the errors inside it. */
function errorsIn(reply: HttpReply): ZohoError[] {
  const result = resultIn(reply);
  return severalErrors.safeParse(result).data?.details.errors ?? zohoError.array().safeParse([result]).data ?? [];
}

/** A 401 can also mean a missing scope, which a new access token would lack too. */
const refusesToken = (reply: HttpReply) =>
  reply.status === 401 && errorsIn(reply).every(({ code }) => /TOKEN|AUTHENTICATION/.test(code));

function reasonFor(reply: HttpReply): string {
  const messages = errorsIn(reply).map(({ code, details, message }) =>
    [code, details.api_name, message].filter(Boolean).join(', '),
  );
  return `Zoho answered ${reply.status} (${messages.join('; ') || 'no reason'}).`;
}

const accountErrors = /^(NO_PERMISSION|AUTHORIZATION_FAILED|LIMIT_EXCEEDED|INVALID_MODULE|FEATURE_NOT_SUPPORTED)$/;

function refusalIn(reply: HttpReply): Refusal {
  if (isBusy(reply)) return gatewayFailure(reply) ?? retryLater('Zoho', reply);
  const [{ status }, errors, reason] = [reply, errorsIn(reply), reasonFor(reply)];
  if (errors.length === 0 && status < 400) {
    return { kind: 'unconfirmed', reason: `Zoho answered ${status} with no record id.` };
  }
  const isAccount = status === 401 || errors.some(({ code }) => accountErrors.test(code));
  return isAccount ? { kind: 'retry', reason, errors, pause: 'account' } : { kind: 'failed', reason, errors };
}
