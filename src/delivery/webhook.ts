import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { ownValue } from '../leads/wording';
import type { SendOutcome } from '../mail/outcome';
import { requireTogether, webAddress } from '../settings/values';
import type { Lead } from '../store/records';
import { describeDestination } from './destination';
import { type HttpReply, isSuccess, post, retryLater, secretsIn } from './post';

const notBase64 = 'must be base64, with or without whsec_ before it';
const base64Secret = (error: string) =>
  z
    .string()
    .transform((text) => text.replace(/^whsec_/, ''))
    .pipe(z.base64(error).min(1, error));

const shortSecret = {
  problem: "The webhook's secret is under 24 bytes. Make one with: openssl rand -base64 32",
  where: 'WEBHOOK_SECRET',
};

const chatHost = /(^|\.)(hooks\.slack\.com|logic\.azure\.com|powerplatform\.com|webhook\.office\.com)$/;
const chatAddress = {
  problem: 'WEBHOOK_URL looks like a Slack or Teams address. Those take a notice, and not a whole lead.',
  where: 'SLACK_WEBHOOK_URL or TEAMS_WEBHOOK_URL',
};

/** Posts each lead, signed as Standard Webhooks describes. */
export const webhook = describeDestination({
  name: 'webhook',
  label: 'Webhook',
  summary: 'Posts each lead, signed, to an automation tool or a system of your own.',
  variables: z.object({
    WEBHOOK_URL: webAddress.optional(),
    WEBHOOK_SECRET: base64Secret(`${notBase64}. Make one with: openssl rand -base64 32`).optional(),
  }),
  turnedOnBy: 'WEBHOOK_URL',
  methods: [
    {
      id: 'signed',
      label: 'Signed webhook',
      steps: [
        'In the other system, make an address that takes JSON by POST, and paste it below.',
        'If that system checks signatures, give it the signing secret. It follows Standard Webhooks.',
      ],
      fields: [
        { name: 'WEBHOOK_URL', label: 'Address', placeholder: 'https://…', secret: true, address: true },
        {
          name: 'WEBHOOK_SECRET',
          label: 'Signing secret',
          secret: true,
          generated: { prefix: 'whsec_' },
          check: base64Secret(notBase64),
        },
      ],
    },
  ],
  defaultForms: 'all',
  mapping: { hint: 'Every field is sent under its own key. Add a field here to give it another key.' },
  erasureAdvice: 'Erase them in the system behind the webhook too.',
  connect(env, options) {
    const { fieldMap } = options;
    requireTogether(env, ['WEBHOOK_URL', 'WEBHOOK_SECRET']);
    const { WEBHOOK_URL: url, WEBHOOK_SECRET: secret } = env;
    if (!url || !secret) return undefined;
    const signer = new Webhook(secret);

    return {
      deduplicates: true,
      secrets: [secret, ...secretsIn(url)],
      addresses: { WEBHOOK_URL: url },
      warnings: [
        ...(Buffer.byteLength(secret, 'base64') < 24 ? [shortSecret] : []),
        ...(chatHost.test(new URL(url).hostname) ? [chatAddress] : []),
      ],
      async send(lead) {
        const body = JSON.stringify(eventOf(lead, fieldMap));
        const now = new Date();
        const headers = {
          'content-type': 'application/json',
          'webhook-id': lead.id,
          'webhook-timestamp': Math.floor(now.getTime() / 1000),
          'webhook-signature': signer.sign(lead.id, now, body),
        };
        const result = await post(url, headers, body, options);
        return result.kind === 'reply' ? classifyReply(result) : { ...result, kind: 'retry' };
      },
    };
  },
});

function classifyReply(reply: HttpReply): SendOutcome {
  const { status } = reply;
  if (isSuccess(reply)) return { kind: 'delivered' };
  if (status === 410)
    return { kind: 'failed', reason: 'The webhook answered 410: it is gone for good.', pause: 'gone' };
  const failure = retryLater('The webhook', reply);
  return status === 401 || status === 403 ? { ...failure, pause: 'account' } : failure;
}

/** The event holds only fields that never change, so that every attempt has the same body. */
function eventOf(lead: Lead, fieldMap: Record<string, string>) {
  const { id, form, formType, kind, receivedAt, consent, resume } = lead;
  const [fields, source] = [lead.fields, lead.source].map((values) => renamed(values, fieldMap));
  const data = { id, form, formType, kind, receivedAt, fields, source, consent, resume };
  return { type: 'lead.received', timestamp: receivedAt, data };
}

/** Applies the field map. A field keeps its own name if another field already has the mapped name. */
function renamed(values: Record<string, string>, fieldMap: Record<string, string>) {
  const taken = new Set(Object.keys(values));
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const mapped = ownValue(fieldMap, name);
      const key = mapped && !taken.has(mapped) ? mapped : name;
      taken.add(key);
      return [key, value];
    }),
  );
}
