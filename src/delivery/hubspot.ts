import { z } from 'zod';
import { requireTogether, webAddress } from '../settings/values';
import type { Lead } from '../store/records';
import { crmRecord } from './crm-record';
import { describeDestination, type SendOutcome } from './destination';
import { formOf } from './lead-form';
import { type HttpReply, isBusy, isSuccess, jsonOf, postJson, retryLater, secretsIn } from './post';

const usualNames = {
  email: 'email',
  firstName: 'firstname',
  lastName: 'lastname',
  company: 'company',
  phone: 'phone',
  title: 'jobtitle',
  city: 'city',
  zip: 'zip',
  country: 'country',
};

const unusedToken = {
  problem: 'HubSpot reads a token only at an address with /secure/submit/ in it.',
  where: 'HUBSPOT_FORM_URL',
};

/** Submits each lead to a HubSpot form. */
export const hubspot = describeDestination({
  name: 'hubspot',
  label: 'HubSpot',
  variables: z.object({ HUBSPOT_FORM_URL: webAddress.optional(), HUBSPOT_TOKEN: z.string().optional() }),
  turnedOnBy: 'HUBSPOT_FORM_URL',
  defaultForms: 'sales',
  isSalesPipeline: true,
  erasureAdvice: 'Erase them in HubSpot (hubspot) too, by deleting the contact permanently.',
  connect(given, { fieldMap, shared, siteUrl, timeoutMs }) {
    requireTogether(given, ['HUBSPOT_FORM_URL'], ['HUBSPOT_TOKEN']);
    const { HUBSPOT_FORM_URL: url, HUBSPOT_TOKEN: token } = given;
    if (!url) return undefined;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const names = { ...usualNames, ...fieldMap };
    const description = fieldMap.message || 'message';

    return {
      secrets: [token, ...secretsIn(url)],
      addresses: { HUBSPOT_FORM_URL: url },
      warnings: token && !url.includes('/secure/') ? [unusedToken] : [],
      async send(lead) {
        const refused: string[] = [];
        for (;;) {
          const record = Object.entries(crmRecord(lead, formOf(lead, shared()), { names, description, refused }));
          const values = record.filter(([name]) => !refused.includes(name));
          const reply = await postJson(url, headers, submissionOf(lead, values, siteUrl()), timeoutMs);
          if (reply.kind !== 'reply') return reply;

          const movable = values.map(([name]) => name).filter((name) => name !== names.email);
          const unwanted = unwantedAmong(movable, description, reply);
          if (unwanted.length === 0) return judge(reply, refused.includes(description) ? refused : []);
          refused.push(...unwanted);
        }
      },
    };
  },
});

function submissionOf({ source: { page }, formType, consent }: Lead, values: [string, string][], siteUrl: string) {
  return {
    fields: values.map(([name, value]) => ({ objectTypeId: '0-1', name, value })),
    context: { pageUri: siteUrl + (page?.startsWith('/') ? page : '/'), pageName: formType },
    legalConsentOptions: { consent: { consentToProcess: true, text: consent.wording } },
  };
}

const refusals = z.object({
  errors: z.array(z.object({ errorType: z.string().catch(''), message: z.string().catch('') })),
});
const errorsIn = (reply: HttpReply) => refusals.safeParse(jsonOf(reply)).data?.errors ?? [];

/** Refusals of one field, without which the rest may be accepted. */
const aboutOneField =
  /^(FIELD_NOT_IN_FORM_DEFINITION|VALUE_NOT_IN_FIELD_DEFINITION|INVALID_NUMBER|NUMBER_OUT_OF_RANGE|INPUT_TOO_LARGE)$/;

function unwantedAmong(sent: string[], description: string, reply: HttpReply): string[] {
  const errors = reply.status === 400 ? errorsIn(reply).filter(({ errorType }) => aboutOneField.test(errorType)) : [];
  if (errors.length === 0) return [];
  const words = errors.flatMap(({ message }) => /fields\.(\w+)/.exec(message)?.[1] ?? message.split(/\W+/));
  const named = sent.filter((name) => words.includes(name));
  // Where the reply names no field, everything goes in the description, which is the last to be given up.
  const others = sent.filter((name) => name !== description);
  return [named, others, sent].find((names) => names.length > 0) ?? [];
}

function judge(reply: HttpReply, leftOut: string[]): SendOutcome {
  if (isBusy(reply)) return retryLater('HubSpot', reply);
  const json = Object(jsonOf(reply));
  const errors = errorsIn(reply).map(({ errorType, message }) => `${errorType}: ${message}`);
  const reason = [`HubSpot answered ${reply.status}.`, ...errors].join(' ');

  if ([401, 403, 404].includes(reply.status)) {
    return { kind: 'retry', reason: `${reason} Check the token, and that the form is published.`, pause: 'account' };
  }
  if (reply.status >= 400 || errors.length) return { kind: 'failed', reason };
  if (!isSuccess(reply) || !('inlineMessage' in json || 'redirectUri' in json)) {
    return { kind: 'unconfirmed', reason: `${reason} It gave no acknowledgement. Look for the contact in HubSpot.` };
  }
  if (leftOut.length === 0) return { kind: 'delivered' };
  return {
    kind: 'delivered',
    reason: `HubSpot's form does not take ${leftOut.join(', ')}, so that is only in the desk.`,
  };
}
