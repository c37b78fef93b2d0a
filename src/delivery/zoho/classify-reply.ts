import type { Failure, SendOutcome } from '../../mail/outcome';
import { type HttpReply, isBusy, jsonOf, retryLater } from '../post';

const thankYouElement = /<[a-z][^<>]{0,500}\sid\s*=\s*["']?wf_thankyoumessage["'\s/>]/i;

/** Zoho answers 200 even when it refuses a lead, so only the reply's body can prove acceptance. */
export function classifyReply(reply: HttpReply): SendOutcome {
  const { status, body } = reply;
  if (isBusy(reply)) return gatewayFailure(reply) ?? retryLater('Zoho', reply);

  const parsed = jsonOf(reply);
  const json: Record<string, unknown> | undefined = parsed === undefined ? undefined : Object(parsed);
  const action = typeof json?.actionsubmit === 'string' ? json.actionsubmit : '';
  if (action === 'captcha_error' || isTrue(json?.invalidCaptcha)) {
    return { kind: 'failed', reason: `Zoho wants a captcha; remove it from the web form. ${messageIn(json)}`.trim() };
  }
  if (action === 'error_msg' || status >= 400) {
    return { kind: 'failed', reason: `Zoho refused the lead (status ${status}). ${messageIn(json)}`.trim() };
  }

  const accepted = json
    ? ['Splash Message', 'thankyou_page'].includes(action) ||
      (['redirect_url', 'parent_redirect'].includes(action) && isTrue(json.success))
    : thankYouElement.test(body);
  if (accepted && status < 300) return { kind: 'delivered' };
  return {
    kind: 'unconfirmed',
    reason: `Zoho answered ${status} with no acknowledgement. Look for the lead in the CRM.`,
  };
}

/** After a 502 or 504, the gateway may already have passed the request on to Zoho. */
export const gatewayFailure = ({ status }: HttpReply): Failure | undefined =>
  status === 502 || status === 504
    ? { kind: 'cut-off', reason: `Zoho answered ${status}, and may have stored the lead first.` }
    : undefined;

const isTrue = (value: unknown) => value === true || value === 'true';

const messageIn = (json?: Record<string, unknown>) =>
  [json?.message, json?.actionvalue].filter((text) => typeof text === 'string').join(' ');
