import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { type Asked, type Reply, startHttpService } from './http-service';

export const idField = 'Website_Lead_ID';
const credentials = {
  client_id: '1000.CLIENT',
  client_secret: 'client-secret-0123',
  refresh_token: '1000.refresh.0123',
};

const error = (code: string, details = {}) => ({ status: 'error', code, message: code.toLowerCase(), details });
const refuse = (code: string, details = {}): Reply => ({ status: 400, body: { data: [error(code, details)] } });
const saved = (id: string, more = {}): Reply => ({
  body: { data: [{ status: 'success', code: 'SUCCESS', details: { id }, ...more }] },
});

/** Zoho's accounts server and CRM API, as its published descriptions have them, until the test ends. */
export async function startZohoApi() {
  const zoho = {
    /** The fields of Leads, with their lengths. Other names are ignored. */
    fields: {
      ...{ First_Name: 40, Last_Name: 80, Company: 100, Email: 100, Phone: 30, Designation: 100, Industry: 120 },
      ...{ City: 100, Zip_Code: 30, Country: 100, Lead_Source: 120, Description: 32_000, Campaign: 255 },
      [idField]: 255,
    } as Record<string, number>,
    unique: [idField, 'Email'],
    records: [] as Record<string, string>[],
    notes: [] as { Note_Title: string; Note_Content: string; Parent_Id: { id: string } }[],
    files: [] as { id: string; name: string; content: Buffer }[],
    tokens: new Set<string>(),
    tokenRequests: 0,
    /** Stands between the CRM and its caller. */
    around: (_asked: Asked, handle: () => Promise<Reply>): Reply | Promise<Reply> => handle(),
  };
  let lastId = 5_725_767_000_000_000_000n;

  function grant({ text }: Asked): Reply {
    const sent = Object.fromEntries(new URLSearchParams(text));
    if (++zoho.tokenRequests > 10) return { status: 400, body: { error: 'Access Denied' } };
    if (sent.grant_type !== 'refresh_token') return { body: { error: 'unsupported_grant_type' } };
    if (sent.client_id !== credentials.client_id) return { body: { error: 'invalid_client' } };
    if (sent.client_secret !== credentials.client_secret) return { body: { error: 'invalid_client_secret' } };
    if (sent.refresh_token !== credentials.refresh_token) return { body: { error: 'invalid_code' } };
    const access_token = `1000.${randomUUID()}`;
    zoho.tokens.add(access_token);
    return { body: { access_token, expires_in: 3600, api_domain: crm.origin } };
  }

  function upsert({ data: [sent], duplicate_check_fields: asked }): Reply {
    const record = Object.fromEntries(Object.entries<string>(sent).filter(([name]) => name in zoho.fields));
    if (!record.Last_Name) return refuse('MANDATORY_NOT_FOUND', { api_name: 'Last_Name' });
    for (const [api_name, value] of Object.entries(record)) {
      const isBadPhone = api_name === 'Phone' && /\/|\(\+| - /.test(value);
      if (value.length > zoho.fields[api_name] || isBadPhone) return refuse('INVALID_DATA', { api_name });
    }

    const sharing = (name) => record[name] && zoho.records.find((other) => other[name] === record[name]);
    const usable = asked.filter((name) => name in zoho.fields && zoho.unique.includes(name));
    const duplicate_field = (usable.length ? usable : ['Email']).find(sharing);
    if (duplicate_field) {
      return saved(Object.assign(sharing(duplicate_field), record).id, { action: 'update', duplicate_field });
    }
    const api_name = zoho.unique.find(sharing);
    if (api_name) return refuse('DUPLICATE_DATA', { api_name, duplicate_record: { id: sharing(api_name).id } });
    zoho.records.push({ ...record, id: String(++lastId) });
    return saved(String(lastId), { action: 'insert', duplicate_field: null });
  }

  async function handle({ path, headers, text, bytes }: Asked): Promise<Reply> {
    const token = /^Zoho-oauthtoken (\S+)$/.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!zoho.tokens.has(token)) return { status: 401, body: error('INVALID_TOKEN') };
    if (path === '/crm/v8/Leads/upsert') return upsert(JSON.parse(text));

    const note = path === '/crm/v8/Notes' && JSON.parse(text).data[0];
    const id = note ? note.Parent_Id?.id : /^\/crm\/v8\/Leads\/(\d+)\/Attachments$/.exec(path)?.[1];
    if (!zoho.records.some((record) => record.id === id)) return { status: 404, body: error('INVALID_URL_PATTERN') };
    if (note) {
      if (!note.Note_Content || note.Parent_Id.module?.api_name !== 'Leads') return refuse('MANDATORY_NOT_FOUND');
      zoho.notes.push(note);
    } else {
      const form = await new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData();
      const file = form.get('file') as File;
      zoho.files.push({ id, name: file.name, content: Buffer.from(await file.arrayBuffer()) });
    }
    return saved(String(++lastId));
  }

  const crm = await startHttpService((asked) => zoho.around(asked, () => handle(asked)));
  const accounts = await startHttpService((asked) =>
    asked.path === '/oauth/v2/token' ? grant(asked) : { status: 404 },
  );
  onTestFinished(crm.stop);
  onTestFinished(accounts.stop);
  const env = {
    ZOHO_ACCOUNTS_URL: accounts.origin,
    ZOHO_CLIENT_ID: credentials.client_id,
    ZOHO_CLIENT_SECRET: credentials.client_secret,
    ZOHO_REFRESH_TOKEN: credentials.refresh_token,
    ZOHO_LEAD_ID_FIELD: idField,
  };
  return Object.assign(zoho, { env, stop: crm.stop });
}
