import { formOf } from '../../leads/form-of-lead';
import { requireTogether } from '../../settings/values';
import type { Lead } from '../../store/records';
import { crmRecord } from '../crm-record';
import type { ConnectOptions, Sender } from '../destination';
import { post } from '../post';
import { classifyReply } from './classify-reply';
import { zohoLayout } from './fields';
import type { ZohoVariables } from './variables';

/** Zoho CRM's web-to-lead form. */
export function webForm(env: ZohoVariables, options: ConnectOptions): Sender | undefined {
  const { siteUrl, shared, fieldMap } = options;
  const partner = ['ZOHO_PARTNER_FORM_ID', 'ZOHO_PARTNER_FORM_KEY'];
  requireTogether(env, ['ZOHO_FORM_URL', 'ZOHO_FORM_ID', 'ZOHO_FORM_KEY'], partner);
  requireTogether(env, partner);
  const { ZOHO_FORM_URL: url, ZOHO_FORM_ID: id, ZOHO_FORM_KEY: key } = env;
  if (!url || !id || !key) return undefined;
  const layout = zohoLayout(({ label }) => env.ZOHO_FIELD_NAMES?.[label] ?? label, fieldMap, env.ZOHO_ESCAPE_HTML);

  function formBody(lead: Lead, main: { id: string; key: string }): string {
    const isPartner = lead.form === 'partner';
    const extra = {
      leadSource: env.ZOHO_LEAD_SOURCE,
      // A web form built for sales leads has no Phone field and requires Company, so an applicant's phone goes there.
      ...(lead.kind === 'application' && { company: lead.fields.company ?? lead.fields.phone }),
    };
    return new URLSearchParams({
      ...crmRecord(lead, formOf(lead, shared()), { ...layout, extra }),
      xnQsjsdp: (isPartner && env.ZOHO_PARTNER_FORM_ID) || main.id,
      xmIwtLD: (isPartner && env.ZOHO_PARTNER_FORM_KEY) || main.key,
      actionType: btoa('Leads'),
      returnURL: 'null',
      zc_gad: lead.source.gclid ?? '',
      // This is Zoho's honeypot field, which must be empty.
      aG9uZXlwb3Q: '',
      ...(lead.source.service === 'smarturl' && { service: 'smarturl' }),
    }).toString();
  }

  return {
    secrets: [id, key, env.ZOHO_PARTNER_FORM_ID, env.ZOHO_PARTNER_FORM_KEY],
    addresses: { ZOHO_FORM_URL: url },
    async send(lead) {
      const headers = {
        'content-type': 'application/x-www-form-urlencoded; charset=UTF-8',
        origin: siteUrl(),
        referer: `${siteUrl()}/`,
      };
      const result = await post(url, headers, formBody(lead, { id, key }), options);
      return result.kind === 'reply' ? classifyReply(result) : result;
    },
  };
}
