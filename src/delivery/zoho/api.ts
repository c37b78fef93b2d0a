import { formOf } from '../../leads/form-of-lead';
import { readResume } from '../../leads/queries/read';
import { requireTogether, wordsFor } from '../../settings/values';
import type { Lead } from '../../store/records';
import { consentNote } from '../crm-record';
import { acceptsForm, type ConnectOptions, type Sender } from '../destination';
import { createClient } from './client';
import { zohoLayout } from './fields';
import { follow } from './follow';
import type { Account } from './place-record';
import { readRecords } from './read-records';
import { sendLead } from './send';
import { sendTest } from './send-test';
import type { ZohoVariables } from './variables';

const requiredSettings = ['ZOHO_ACCOUNTS_URL', 'ZOHO_CLIENT_ID', 'ZOHO_CLIENT_SECRET', 'ZOHO_REFRESH_TOKEN'];

/** Zoho CRM's API. */
export function api(env: ZohoVariables, options: ConnectOptions): Sender | undefined {
  requireTogether(env, requiredSettings, ['ZOHO_LEAD_ID_FIELD', 'ZOHO_ASSIGNMENT_RULE_ID']);
  const { ZOHO_ACCOUNTS_URL: accountsUrl, ZOHO_CLIENT_ID: clientId } = env;
  const { ZOHO_CLIENT_SECRET: clientSecret, ZOHO_REFRESH_TOKEN: refreshToken } = env;
  const { ZOHO_LEAD_ID_FIELD: idField, ZOHO_ASSIGNMENT_RULE_ID: assignmentRule } = env;
  if (!accountsUrl || !clientId || !clientSecret || !refreshToken) return undefined;

  const client = createClient({ accountsUrl, clientId, clientSecret, refreshToken }, options);
  const layout = zohoLayout(({ apiName }) => apiName, options.fieldMap, env.ZOHO_ESCAPE_HTML);
  const named = wordsFor(options.settings.environment);
  const accountFor = (lead: Lead): Account => {
    const extra = { leadSource: env.ZOHO_LEAD_SOURCE ?? 'Website', consent: consentNote(lead) };
    return {
      client,
      idField,
      assignmentRule,
      named,
      form: formOf(lead, options.shared()),
      layout: { ...layout, extra },
    };
  };
  // Each data centre has its CRM beside its accounts server.
  const crmUrl = accountsUrl.replace('//accounts.', '//crm.');

  return {
    deduplicates: idField !== undefined,
    secrets: [clientSecret, refreshToken],
    addresses: { ZOHO_ACCOUNTS_URL: accountsUrl },
    async send(lead, journal) {
      // Sales can read the CRM, so a resume goes there only where ZOHO_FORMS asks for its form by name.
      const wantsResume = lead.resume && acceptsForm({ forms: options.listedForms }, lead);
      const resume = wantsResume ? await readResume(options.db(), lead.id) : undefined;
      const outcome = await sendLead({ account: accountFor(lead), crmUrl, lead, resume, journal });
      if (outcome.kind === 'delivered' || outcome.kind === 'unconfirmed') await follow(options.db, lead, journal);
      return outcome;
    },
    test: (lead) => sendTest(accountFor(lead), lead),
    readRecords: (records) => readRecords(client, records),
  };
}
