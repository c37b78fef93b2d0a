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
export function webForm(given: ZohoVariables, needs: ConnectOptions): Sender | undefined {
  const { siteUrl, shared, fieldMap, timeoutMs } = needs;
  const partner = ['ZOHO_PARTNER_FORM_ID', 'ZOHO_PARTNER_FORM_KEY'];
  requireTogether(given, ['ZOHO_FORM_URL', 'ZOHO_FORM_ID', 'ZOHO_FORM_KEY'], partner);
  requireTogether(given, partner);
  const { ZOHO_FORM_URL: url, ZOHO_FORM_ID: id, ZOHO_FORM_KEY: key } = given;
  if (!url || !id || !key) return undefined;
  const layout = zohoLayout(({ label }) => given.ZOHO_FIELD_NAMES?.[label] ?? label, fieldMap, given.ZOHO_ESCAPE_HTML);

  function formBody(lead: Lead, main: { id: string; key: string }): string {
    const isPartner = lead.form === 'partner';
    const extra = {
      leadSource: given.ZOHO_LEAD_SOURCE,
      // A form made for sales leads has no Phone, and insists on Company.
      ...(lead.kind === 'application' && { company: lead.fields.company ?? lead.fields.phone }),
    };
    return new URLSearchParams({
      ...crmRecord(lead, formOf(lead, shared()), { ...layout, extra }),
      xnQsjsdp: (isPartner && given.ZOHO_PARTNER_FORM_ID) || main.id,
      xmIwtLD: (isPartner && given.ZOHO_PARTNER_FORM_KEY) || main.key,
      actionType: btoa('Leads'),
      returnURL: 'null',
      zc_gad: lead.source.gclid ?? '',
      // Zoho's own spam trap.
      aG9uZXlwb3Q: '',
      ...(lead.source.service === 'smarturl' && { service: 'smarturl' }),
    }).toString();
  }

  return {
    secrets: [id, key, given.ZOHO_PARTNER_FORM_ID, given.ZOHO_PARTNER_FORM_KEY],
    addresses: { ZOHO_FORM_URL: url },
    async send(lead) {
      const headers = {
        'content-type': 'application/x-www-form-urlencoded; charset=UTF-8',
        origin: siteUrl(),
        referer: `${siteUrl()}/`,
      };
      const result = await post(url, headers, formBody(lead, { id, key }), timeoutMs);
      return result.kind === 'reply' ? classifyReply(result) : result;
    },
  };
}
