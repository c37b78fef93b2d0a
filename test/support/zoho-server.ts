import type { IncomingHttpHeaders } from 'node:http';
import { type Reply, startHttpService } from './http-service';

export const accepted = { body: { actionsubmit: 'Splash Message', actionvalue: 'Thank you' } };

export interface ReceivedLead {
  /** Our lead id, read from Description. */
  id: string;
  fields: Record<string, string>;
  headers: IncomingHttpHeaders;
}

/** A local stand-in for Zoho CRM's web-to-lead endpoint. Like Zoho, it refuses a bad lead with status 200. */
export async function startZoho(port = 0) {
  const received: ReceivedLead[] = [];
  const script: Reply[] = [];
  let defaultReply: (lead: ReceivedLead) => Reply | Promise<Reply> = validateWebForm;

  const { origin, stop, restart } = await startHttpService(({ text, headers }) => {
    const fields = Object.fromEntries(new URLSearchParams(text));
    const lead = { id: /^Lead ID: (\S+)/.exec(fields.Description ?? '')?.[1] ?? '', fields, headers };
    received.push(lead);
    return script.shift() ?? defaultReply(lead);
  }, port);
  const url = `${origin}/crm/WebToLeadForm`;

  return {
    url,
    /** The settings that point the site here. */
    env: { ZOHO_FORM_URL: url, ZOHO_FORM_ID: 'test-form-id', ZOHO_FORM_KEY: 'test-form-key' },
    /** Every request, whatever the reply to it was. */
    received,
    /** Queues replies for the next requests, in order. */
    replyNext: (...replies: Reply[]) => void script.push(...replies),
    /** Sets the reply to all later requests. With no argument, it restores Zoho's own behaviour. */
    replyAlways(reply: Reply | typeof defaultReply = validateWebForm) {
      defaultReply = typeof reply === 'function' ? reply : () => reply;
    },
    stop,
    restart,
  };
}

export type ZohoServer = Awaited<ReturnType<typeof startZoho>>;

const maxLengths = { 'First Name': 40, 'Last Name': 80, Company: 200, Email: 100, Phone: 30, 'Zip Code': 30 };

export function validateWebForm({ fields }: Pick<ReceivedLead, 'fields'>) {
  const missing = ['xnQsjsdp', 'xmIwtLD', 'actionType', 'Last Name', 'Company'].find((name) => !fields[name]);
  const [tooLong] = Object.entries(maxLengths).find(([name, max]) => (fields[name]?.length ?? 0) > max) ?? [];
  const message = missing ? `${missing} cannot be empty` : tooLong && `${tooLong} is too long`;
  return message ? { body: { actionsubmit: 'error_msg', message } } : accepted;
}
