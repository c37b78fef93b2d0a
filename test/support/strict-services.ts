import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { type Reply, type ServiceRequest, startHttpService } from './http-service';
import { sales, startTestSmtp } from './smtp-server';
import { startZohoApi } from './zoho-api';
import { validateWebForm } from './zoho-server';

/**
 * How a fake service behaves. `hangs` accepts the lead and never replies. `lies` accepts nothing but replies 200.
 * `refuses` rejects this lead, and `misconfigured` rejects every lead because of an account setting. `limits` is a rate
 * limit, and `breaks` is a server error.
 */
export type Mood = 'well' | 'refuses' | 'misconfigured' | 'hangs' | 'lies' | 'limits' | 'breaks';

type Refusals = Record<'refuses' | 'misconfigured', Reply>;

/** A local fake of a destination, which enforces the rules that the real service is said to have. */
export interface StrictService {
  env: Record<string, string>;
  /** Settings with wrong credentials, and the secret that they contain. */
  wrong: { env: Record<string, string>; secret: string };
  /** Each lead that the service has accepted, as text. */
  kept(): string[];
  mood: Mood;
  stop(): Promise<unknown>;
}

const newSecret = () => randomBytes(16).toString('hex');

async function inMood(mood: Mood, refusals: Refusals, handle: () => Reply | Promise<Reply>): Promise<Reply> {
  if (mood === 'refuses' || mood === 'misconfigured') return refusals[mood];
  if (mood === 'lies') return { body: '<h1>Welcome to the guest network</h1>' };
  if (mood === 'limits') return { status: 429, headers: { 'retry-after': '120' } };
  if (mood === 'breaks') return { status: 503 };
  const reply = await handle();
  return mood === 'hangs' ? 'hang' : reply;
}

/** `handle` validates a request, and calls `accept` to record a lead that it accepts. */
async function fakeHttpService(
  refusals: Refusals,
  handle: (request: ServiceRequest, accept: (text?: string) => void) => Reply,
) {
  const kept: string[] = [];
  const server = await startHttpService((request) =>
    inMood(service.mood, refusals, () => handle(request, (text = request.text) => kept.push(text))),
  );
  onTestFinished(server.stop);
  const service = { mood: 'well' as Mood, kept: () => kept, origin: server.origin, stop: server.stop };
  return service;
}

const jsonIn = ({ headers, text }: ServiceRequest) =>
  headers['content-type'] === 'application/json' && JSON.parse(text);

async function zohoForm(): Promise<StrictService> {
  const [key, secret] = [newSecret(), newSecret()];
  const refusals = {
    refuses: { body: { actionsubmit: 'error_msg', message: 'No' } },
    misconfigured: { body: { actionsubmit: 'captcha_error', invalidCaptcha: 'true' } },
  };
  const service = await fakeHttpService(refusals, ({ text }, accept) => {
    const fields = Object.fromEntries(new URLSearchParams(text));
    if (fields.xmIwtLD !== key) return { status: 403, body: { message: `No form has the key ${fields.xmIwtLD}` } };
    const reply = validateWebForm({ fields });
    if (reply.body.actionsubmit !== 'error_msg') accept(JSON.stringify(fields));
    return reply;
  });
  const env = { ZOHO_FORM_URL: service.origin, ZOHO_FORM_ID: newSecret(), ZOHO_FORM_KEY: key };
  return Object.assign(service, { env, wrong: { env: { ZOHO_FORM_KEY: secret }, secret } });
}

async function zohoApi(settings = {}): Promise<StrictService> {
  const zoho = await startZohoApi();
  const secret = newSecret();
  const service: StrictService = {
    env: { ...zoho.env, ...settings },
    wrong: { env: { ZOHO_CLIENT_SECRET: secret }, secret },
    kept: () => zoho.records.map((record) => JSON.stringify(record)),
    mood: 'well',
    stop: zoho.stop,
  };
  const refuse = (status: number, code: string) => ({ status, body: { status: 'error', code, details: {} } });
  const refusals = { refuses: refuse(400, 'INVALID_DATA'), misconfigured: refuse(403, 'NO_PERMISSION') };
  zoho.around = (_request, handle) => inMood(service.mood, refusals, handle);
  if (!service.env.ZOHO_LEAD_ID_FIELD) zoho.unique = [];
  return service;
}

const hubspotSubmission = z.strictObject({
  submittedAt: z
    .string()
    .regex(/^\d{13}$/)
    .optional(),
  fields: z.array(z.strictObject({ objectTypeId: z.literal('0-1'), name: z.string(), value: z.string().max(65_536) })),
  context: z.strictObject({ pageUri: z.url(), pageName: z.string() }),
  legalConsentOptions: z.object({ consent: z.object({ consentToProcess: z.literal(true), text: z.string().min(1) }) }),
});

/** A fake HubSpot form that has only the `declared` fields, and requires those in `required`. */
export async function hubspot(
  declared = ['email', 'firstname', 'lastname', 'company', 'message', 'Campaign'],
  required = ['email'],
) {
  const [token, secret] = [newSecret(), newSecret()];
  const refuse = (errorType: string, ...messages: string[]) => ({
    status: 400,
    body: { status: 'error', errors: messages.map((message) => ({ errorType, message })) },
  });
  const refusals = {
    refuses: refuse('BLOCKED_EMAIL', "Error in 'fields.email'."),
    misconfigured: refuse('FORM_HAS_RECAPTCHA_ENABLED', "The form can't receive API submissions."),
  };
  const service = await fakeHttpService(refusals, (request, accept) => {
    const { authorization } = request.headers;
    if (authorization !== `Bearer ${token}`) return { ...refuse('INVALID_TOKEN', `${authorization}?`), status: 401 };
    const { fields, submittedAt = Date.now() } = hubspotSubmission.parse(jsonIn(request));
    const age = Date.now() - Number(submittedAt);
    if (age < 0 || age > 28 * 86_400_000) return refuse('INVALID_TIMESTAMP', 'The time is out of range.');
    const names = fields.map(({ name }) => name);
    const missing = required.filter((name) => !names.includes(name)).map((name) => `Error in 'fields.${name}'.`);
    if (missing.length) return refuse('REQUIRED_FIELD', ...missing);
    const unknown = names.filter((name) => !declared.includes(name)).map((name) => `Error in 'fields.${name}'.`);
    if (unknown.length) return refuse('FIELD_NOT_IN_FORM_DEFINITION', ...unknown);
    accept();
    return { body: { inlineMessage: '' } };
  });
  const HUBSPOT_FORM_URL = `${service.origin}/submissions/v3/integration/secure/submit/1/form`;
  const wrong = { env: { HUBSPOT_TOKEN: secret }, secret };
  return Object.assign(service, { env: { HUBSPOT_FORM_URL, HUBSPOT_TOKEN: token }, wrong });
}

const slackText = (max: number) =>
  z.object({ type: z.enum(['plain_text', 'mrkdwn']), text: z.string().min(1).max(max) });
const slackMessage = z.object({
  text: z.string().min(1).max(40_000),
  blocks: z.array(
    z.object({
      type: z.literal('section'),
      text: slackText(3000),
      fields: slackText(2000).array().min(1).max(10).optional(),
    }),
  ),
});

export async function slack(): Promise<StrictService> {
  const [key, secret] = [newSecret(), newSecret()];
  let lastAt = Number.NEGATIVE_INFINITY;
  const refusals = {
    refuses: { status: 400, body: 'invalid_payload' },
    misconfigured: { status: 410, body: 'channel_is_archived' },
  };
  const service = await fakeHttpService(refusals, (request, accept) => {
    if (request.path !== `/services/T0/B0/${key}`) return { status: 403, body: request.path.split('/').at(-1) };
    if (!slackMessage.safeParse(jsonIn(request)).success) return { status: 400, body: 'invalid_blocks' };
    if (performance.now() - lastAt < 990) return { status: 429, headers: { 'retry-after': '120' } };
    lastAt = performance.now();
    accept();
    return { body: 'ok' };
  });
  const at = (path: string) => ({ SLACK_WEBHOOK_URL: `${service.origin}/services/T0/B0/${path}` });
  return Object.assign(service, { env: at(key), wrong: { env: at(secret), secret } });
}

const teamsMessage = z.object({
  type: z.literal('message'),
  attachments: z.tuple([
    z.object({
      contentType: z.literal('application/vnd.microsoft.card.adaptive'),
      content: z.object({ type: z.literal('AdaptiveCard'), version: z.literal('1.4'), body: z.array(z.any()).min(1) }),
    }),
  ]),
});

export async function teams(): Promise<StrictService> {
  const [key, secret] = [newSecret(), newSecret()];
  const refuse = (code: string) => ({ status: 400, body: { error: { code } } });
  const refusals = { refuses: refuse('InvalidRequestContent'), misconfigured: refuse('WorkflowTriggerIsNotEnabled') };
  const service = await fakeHttpService(refusals, (request, accept) => {
    if (!request.path.endsWith(`sig=${key}`)) return { status: 401, body: { error: { code: request.path } } };
    if (request.bytes.length >= 28_000) return { status: 413 };
    if (!teamsMessage.safeParse(jsonIn(request)).success) return refusals.refuses;
    accept();
    return { status: 202 };
  });
  const at = (sig: string) => ({ TEAMS_WEBHOOK_URL: `${service.origin}/invoke?api-version=1&sig=${sig}` });
  return Object.assign(service, { env: at(key), wrong: { env: at(secret), secret } });
}

async function webhook(): Promise<StrictService> {
  const [key, secret] = [btoa(newSecret()), btoa(newSecret())];
  const seen = new Set();
  const service = await fakeHttpService(
    { refuses: { status: 422 }, misconfigured: { status: 403 } },
    ({ text, headers }, accept) => {
      try {
        new Webhook(key).verify(text, headers);
      } catch {
        return { status: 401 };
      }
      if (!seen.has(headers['webhook-id'])) accept();
      seen.add(headers['webhook-id']);
      return { status: 204 };
    },
  );
  const env = { WEBHOOK_URL: service.origin, WEBHOOK_SECRET: key };
  return Object.assign(service, { env, wrong: { env: { WEBHOOK_SECRET: secret }, secret } });
}

async function email(): Promise<StrictService> {
  const [key, secret] = [newSecret(), newSecret()];
  const smtp = await startTestSmtp({
    authOptional: false,
    onAuth: ({ password }, _session, done) =>
      password === key ? done(null, { user: 'site' }) : done(new Error(password)),
  });
  const replies = { refuses: 554, hangs: 'hang', limits: 421, breaks: 451 };
  smtp.rules.message = (to) => (to === sales ? replies[service.mood] : undefined);
  const at = (password: string) => ({ SMTP_URL: smtp.env.SMTP_URL.replace('//', `//site:${password}@`) });
  const service: StrictService = {
    env: { ...smtp.env, ...at(key) },
    wrong: { env: at(secret), secret },
    kept: () => smtp.to(sales).map(({ text }) => text),
    mood: 'well',
    stop: smtp.stop,
  };
  return service;
}

/** Keyed by the destination's name, followed by the connection method where there are several. */
export const strictServices: Record<string, () => Promise<StrictService>> = {
  'zoho form': zohoForm,
  'zoho api': zohoApi,
  'zoho api with no id field': () => zohoApi({ ZOHO_LEAD_ID_FIELD: '' }),
  hubspot,
  email,
  slack,
  teams,
  webhook,
};
