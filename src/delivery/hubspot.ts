import { z } from 'zod';
import { formOf } from '../leads/form-of-lead';
import type { SendOutcome } from '../mail/outcome';
import { requireTogether, webAddress } from '../settings/values';
import type { Lead } from '../store/records';
import { dayMs } from '../store/schema';
import { crmExtraFields, crmRecord } from './crm-record';
import { describeDestination } from './destination';
import { hubspotMethods } from './hubspot-methods';
import { type HttpReply, isBusy, isEndpointRefused, isSuccess, jsonOf, postJson, retryLater, secretsIn } from './post';

const defaultNames = {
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
const maxBackdatingMs = 27 * dayMs;

const unusedToken = {
  problem: 'HubSpot reads a token only at an address with /secure/submit/ in it.',
  where: 'HUBSPOT_FORM_URL',
};

/** Submits each lead to a HubSpot form. */
export const hubspot = describeDestination({
  name: 'hubspot',
  label: 'HubSpot',
  summary: 'Adds each lead to your contacts, through a HubSpot form.',
  variables: z.object({ HUBSPOT_FORM_URL: webAddress.optional(), HUBSPOT_TOKEN: z.string().optional() }),
  turnedOnBy: 'HUBSPOT_FORM_URL',
  methods: hubspotMethods,
  defaultForms: 'sales',
  mapping: {
    hint: "Give the internal name of a property that is on the HubSpot form. A field with no name goes in the contact's message.",
    usualNames: () => defaultNames,
    extraFields: crmExtraFields,
  },
  erasureAdvice: 'Erase them in HubSpot (hubspot) too, by deleting the contact permanently.',
  connect(env, options) {
    const { fieldMap, shared, siteUrl } = options;
    requireTogether(env, ['HUBSPOT_FORM_URL'], ['HUBSPOT_TOKEN']);
    const { HUBSPOT_FORM_URL: url, HUBSPOT_TOKEN: token } = env;
    if (!url) return undefined;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const names = { ...defaultNames, ...fieldMap };
    const description = fieldMap.message || 'message';

    return {
      secrets: [token, ...secretsIn(url)],
      addresses: { HUBSPOT_FORM_URL: url },
      warnings: token && !url.includes('/secure/') ? [unusedToken] : [],
      async send(lead) {
        const refused: string[] = [];
        let isBackdated = Date.now() - Date.parse(lead.receivedAt) < maxBackdatingMs;
        let page = lead.source.page?.startsWith('/') ? lead.source.page : '/';
        for (;;) {
          const layout = { names, description, refused, extra: isBackdated ? {} : { Received: lead.receivedAt } };
          const record = Object.entries(crmRecord(lead, formOf(lead, shared()), layout));
          const values = record.filter(([name]) => !refused.includes(name));
          const reply = await postJson(
            url,
            headers,
            submissionOf(lead, values, siteUrl() + page, isBackdated),
            options,
          );
          if (reply.kind !== 'reply') return reply;

          const movable = values.map(([name]) => name).filter((name) => name !== names.email);
          const rejected = rejectedFields(movable, description, reply);
          if (rejected.length > 0) refused.push(...rejected);
          else if (isBackdated && hasError(reply, /^INVALID_TIMESTAMP$/)) isBackdated = false;
          else if (page !== '/' && hasError(reply, /^INVALID_PAGE_URI$/)) page = '/';
          else
            return classifyReply(
              reply,
              [description, ...Object.values(names)],
              refused.includes(description) ? refused : [],
            );
        }
      },
    };
  },
});

function submissionOf(lead: Lead, values: [string, string][], pageUri: string, isBackdated: boolean) {
  const { formType, consent, receivedAt } = lead;
  return {
    submittedAt: isBackdated ? String(Date.parse(receivedAt)) : undefined,
    fields: values.map(([name, value]) => ({ objectTypeId: '0-1', name, value })),
    context: { pageUri, pageName: formType },
    legalConsentOptions: { consent: { consentToProcess: true, text: consent.wording } },
  };
}

const errorReply = z.object({
  errors: z.array(z.object({ errorType: z.string().catch(''), message: z.string().catch('') })),
});
const errorsIn = (reply: HttpReply) => errorReply.safeParse(jsonOf(reply)).data?.errors ?? [];
const hasError = (reply: HttpReply, types: RegExp) => errorsIn(reply).some(({ errorType }) => types.test(errorType));
const fieldIn = (message: string) => /fields\.(\w+)/.exec(message)?.[1];

/** These errors concern a single field, so HubSpot may accept the lead without that field. */
const fieldErrors =
  /^(FIELD_NOT_IN_FORM_DEFINITION|VALUE_NOT_IN_FIELD_DEFINITION|INVALID_NUMBER|NUMBER_OUT_OF_RANGE|INPUT_TOO_LARGE)$/;

function rejectedFields(sent: string[], description: string, reply: HttpReply): string[] {
  const errors = reply.status === 400 ? errorsIn(reply).filter(({ errorType }) => fieldErrors.test(errorType)) : [];
  if (errors.length === 0) return [];
  const words = errors.flatMap(({ message }) => fieldIn(message) ?? message.split(/\W+/));
  const named = sent.filter((name) => words.includes(name));
  // If the reply names no field, all other fields move to the description. The description is dropped last.
  const others = sent.filter((name) => name !== description);
  return [named, others, sent].find((names) => names.length > 0) ?? [];
}

const formErrors =
  /^(FORM_HAS_RECAPTCHA_ENABLED|FIELD_NOT_IN_FORM_DEFINITION|INVALID_PAGE_URI|INVALID_LEGAL_OPTION_FORMAT|MISSING_\w+)$/;

/** `mapped` lists the HubSpot fields that the field map can fill. `leftOut` lists those whose values were lost. */
function classifyReply(reply: HttpReply, mapped: string[], leftOut: string[]): SendOutcome {
  if (isBusy(reply)) return retryLater('HubSpot', reply);
  const json = Object(jsonOf(reply));
  const errors = errorsIn(reply);
  const words = errors.map(({ errorType, message }) => `${errorType}: ${message}`);
  const reason = [`HubSpot answered ${reply.status}.`, ...words].join(' ');

  const required = errors.flatMap(
    ({ errorType, message }) => (errorType === 'REQUIRED_FIELD' && fieldIn(message)) || [],
  );
  if (isEndpointRefused(reply) || hasError(reply, formErrors) || required.some((name) => !mapped.includes(name))) {
    const advice = 'Check the token, and that the form is published, has no captcha and requires only email.';
    return { kind: 'retry', reason: `${reason} ${advice}`, pause: 'account' };
  }
  if (reply.status >= 400 || errors.length) return { kind: 'failed', reason };
  if (!isSuccess(reply) || !('inlineMessage' in json || 'redirectUri' in json)) {
    return { kind: 'unconfirmed', reason: `${reason} It gave no acknowledgement. Look for the contact in HubSpot.` };
  }
  if (leftOut.length === 0) return { kind: 'delivered' };
  // This is not `delivered`, because retention would assume that HubSpot has the whole lead and delete our copy.
  return {
    kind: 'unconfirmed',
    reason: `HubSpot has the contact, but its form does not take ${leftOut.join(', ')}. Add what is missing, and resend.`,
  };
}
