import { z } from 'zod';
import { formOf } from '../leads/form-of-lead';
import type { SendOutcome } from '../mail/outcome';
import { requireTogether, webAddress } from '../settings/values';
import type { Lead } from '../store/records';
import { dayMs } from '../store/schema';
import { crmRecord } from './crm-record';
import { describeDestination } from './destination';
import { type HttpReply, isBusy, isShutOut, isSuccess, jsonOf, postJson, retryLater, secretsIn } from './post';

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

/** HubSpot refuses a `submittedAt` that is over a month old. An older lead has its time in the message. */
const longestBackdatingMs = 27 * dayMs;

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
        let isDated = Date.now() - Date.parse(lead.receivedAt) < longestBackdatingMs;
        let page = lead.source.page?.startsWith('/') ? lead.source.page : '/';
        for (;;) {
          const layout = { names, description, refused, extra: isDated ? {} : { Received: lead.receivedAt } };
          const record = Object.entries(crmRecord(lead, formOf(lead, shared()), layout));
          const values = record.filter(([name]) => !refused.includes(name));
          const reply = await postJson(url, headers, submissionOf(lead, values, siteUrl() + page, isDated), timeoutMs);
          if (reply.kind !== 'reply') return reply;

          const movable = values.map(([name]) => name).filter((name) => name !== names.email);
          const unwanted = unwantedAmong(movable, description, reply);
          if (unwanted.length > 0) refused.push(...unwanted);
          else if (isDated && says(reply, /^INVALID_TIMESTAMP$/)) isDated = false;
          else if (page !== '/' && says(reply, /^INVALID_PAGE_URI$/)) page = '/';
          else
            return judge(reply, [description, ...Object.values(names)], refused.includes(description) ? refused : []);
        }
      },
    };
  },
});

function submissionOf(lead: Lead, values: [string, string][], pageUri: string, isDated: boolean) {
  const { formType, consent, receivedAt } = lead;
  return {
    submittedAt: isDated ? String(Date.parse(receivedAt)) : undefined,
    fields: values.map(([name, value]) => ({ objectTypeId: '0-1', name, value })),
    context: { pageUri, pageName: formType },
    legalConsentOptions: { consent: { consentToProcess: true, text: consent.wording } },
  };
}

const refusals = z.object({
  errors: z.array(z.object({ errorType: z.string().catch(''), message: z.string().catch('') })),
});
const errorsIn = (reply: HttpReply) => refusals.safeParse(jsonOf(reply)).data?.errors ?? [];
const says = (reply: HttpReply, types: RegExp) => errorsIn(reply).some(({ errorType }) => types.test(errorType));
const fieldIn = (message: string) => /fields\.(\w+)/.exec(message)?.[1];

/** Refusals of one field, without which the rest may be accepted. */
const aboutOneField =
  /^(FIELD_NOT_IN_FORM_DEFINITION|VALUE_NOT_IN_FIELD_DEFINITION|INVALID_NUMBER|NUMBER_OUT_OF_RANGE|INPUT_TOO_LARGE)$/;

function unwantedAmong(sent: string[], description: string, reply: HttpReply): string[] {
  const errors = reply.status === 400 ? errorsIn(reply).filter(({ errorType }) => aboutOneField.test(errorType)) : [];
  if (errors.length === 0) return [];
  const words = errors.flatMap(({ message }) => fieldIn(message) ?? message.split(/\W+/));
  const named = sent.filter((name) => words.includes(name));
  // Where the reply names no field, everything goes in the description, which is the last to be given up.
  const others = sent.filter((name) => name !== description);
  return [named, others, sent].find((names) => names.length > 0) ?? [];
}

const aboutForm =
  /^(FORM_HAS_RECAPTCHA_ENABLED|FIELD_NOT_IN_FORM_DEFINITION|INVALID_PAGE_URI|INVALID_LEGAL_OPTION_FORMAT|MISSING_\w+)$/;

/** `mapped` are the fields that some lead could fill. */
function judge(reply: HttpReply, mapped: string[], leftOut: string[]): SendOutcome {
  if (isBusy(reply)) return retryLater('HubSpot', reply);
  const json = Object(jsonOf(reply));
  const errors = errorsIn(reply);
  const words = errors.map(({ errorType, message }) => `${errorType}: ${message}`);
  const reason = [`HubSpot answered ${reply.status}.`, ...words].join(' ');

  const required = errors.flatMap(
    ({ errorType, message }) => (errorType === 'REQUIRED_FIELD' && fieldIn(message)) || [],
  );
  if (isShutOut(reply) || says(reply, aboutForm) || required.some((name) => !mapped.includes(name))) {
    const advice = 'Check the token, and that the form is published, has no captcha and requires only email.';
    return { kind: 'retry', reason: `${reason} ${advice}`, pause: 'account' };
  }
  if (reply.status >= 400 || errors.length) return { kind: 'failed', reason };
  if (!isSuccess(reply) || !('inlineMessage' in json || 'redirectUri' in json)) {
    return { kind: 'unconfirmed', reason: `${reason} It gave no acknowledgement. Look for the contact in HubSpot.` };
  }
  if (leftOut.length === 0) return { kind: 'delivered' };
  // Retention would take `delivered` for a whole copy, and delete the only one.
  return {
    kind: 'unconfirmed',
    reason: `HubSpot has the contact, but its form does not take ${leftOut.join(', ')}. Add what is missing, and resend.`,
  };
}
