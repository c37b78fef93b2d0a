import { z } from 'zod';
import { type Failure, type Needs, withoutSecrets } from '../destination';
import { type HttpReply, isBusy, isSuccess, jsonOf, post, retryLater } from '../post';
import { type Access, type Credentials, createTokens } from './token';

const recordId = z.string().regex(/^[\w-]{1,64}$/);

const success = z.object({
  status: z.literal('success'),
  action: z.string().nullish(),
  duplicate_field: z.string().nullish(),
  details: z.object({ id: recordId }),
});

const duplicate = z.object({
  id: recordId,
  module: z.object({ api_name: z.string().regex(/^\w+$/) }).catch({ api_name: 'Leads' }),
});
const refusal = z.object({
  code: z.string(),
  message: z.string().catch(''),
  details: z
    .object({ api_name: z.string().optional(), duplicate_record: duplicate.optional().catch(undefined) })
    .catch({}),
});

export type Saved = { kind: 'saved' } & z.output<typeof success>;
export type Answer = Saved | (Failure & { refusal?: z.output<typeof refusal> });

/** A file of 5 MB needs longer than a record. */
const uploadTimeFactor = 4;

/** Posts one record or file to Zoho CRM's API, renewing a token that it refuses once. */
export function createClient(credentials: Credentials, needs: Needs) {
  const tokens = createTokens(credentials, needs);

  return async (path: string, content: object | FormData): Promise<Answer> => {
    const isFile = content instanceof FormData;
    const encoded = isFile ? new Response(content) : Response.json(content);
    const body = Buffer.from(await encoded.arrayBuffer());
    const timeoutMs = needs.timeoutMs * (isFile ? uploadTimeFactor : 1);

    let stale: Access | undefined;
    for (;;) {
      const access = await tokens(stale);
      if (access.kind !== 'access') return access;
      const headers = {
        authorization: `Zoho-oauthtoken ${access.token}`,
        'content-type': encoded.headers.get('content-type') ?? '',
      };
      const reply = await post(`${access.apiUrl}/crm/v8/${path}`, headers, body, timeoutMs);
      if (reply.kind !== 'reply') return reply;
      if (reply.status !== 401 || stale) return judge({ ...reply, body: withoutSecrets(reply.body, [access.token]) });
      stale = access;
    }
  };
}

export type Client = ReturnType<typeof createClient>;

/** The verdict is at the top of a reply or inside its `data`, whatever the status. */
function judge(reply: HttpReply): Answer {
  if (isBusy(reply)) return retryLater('Zoho', reply);
  const json = Object(jsonOf(reply));
  const verdict = json.data?.[0] ?? json;

  const saved = success.safeParse(verdict).data;
  if (saved && isSuccess(reply)) return { kind: 'saved', ...saved };
  const error = verdict.status === 'success' ? undefined : refusal.safeParse(verdict).data;
  if (!error && reply.status < 400) {
    return { kind: 'unconfirmed', reason: `Zoho answered ${reply.status} with no record id.` };
  }

  const words = error ? [error.code, error.details.api_name, error.message].filter(Boolean).join(', ') : 'no reason';
  const reason = `Zoho answered ${reply.status} (${words}).`;
  return reply.status === 401
    ? { kind: 'retry', reason, pause: 'account' }
    : { kind: 'failed', reason, refusal: error };
}
