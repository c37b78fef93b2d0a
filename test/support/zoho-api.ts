import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { type Reply, type ServiceRequest, startHttpService } from './http-service';

export const idField = 'Website_Lead_ID';
const credentials = {
  client_id: '1000.CLIENT',
  client_secret: 'client-secret-0123',
  refresh_token: '1000.refresh.0123',
};

const error = (code: string, details = {}) => ({ status: 'error', code, message: code.toLowerCase(), details });
const refuse = (...errors: object[]): Reply => ({
  status: 400,
  body: { data: [errors.length > 1 ? error('MULTIPLE_OR_MULTI_ERRORS', { errors }) : errors[0]] },
});
const saved = (id: string, more = {}): Reply => ({
  status: 201,
  body: { data: [{ status: 'success', code: 'SUCCESS', details: { id }, ...more }] },
});
const outOfScope: Reply = { status: 401, body: error('OAUTH_SCOPE_MISMATCH') };

/** Whole seconds, in the account's time zone. */
const zohoTime = (at = Date.now()) => `${new Date(at + 330 * 60_000).toISOString().slice(0, 19)}+05:30`;

const allModules = ['Leads', 'Contacts', 'Notes', 'Attachments', 'Deals'];

type ZohoRecord = Record<string, string>;

/** Zoho's accounts server and CRM API, as its published descriptions have them, until the test ends. */
export async function startZohoApi() {
  const zoho = {
    /** The fields of Leads, with their lengths. Other names are ignored. */
    fields: {
      ...{ First_Name: 40, Last_Name: 80, Company: 100, Email: 100, Phone: 30, Designation: 100, Industry: 120 },
      ...{ City: 100, Zip_Code: 30, Country: 100, Lead_Source: 120, Description: 32_000, Campaign: 255 },
      ...{ Secondary_Email: 100, [idField]: 255 },
    } as Record<string, number>,
    unique: [idField, 'Email'],
    mandatory: ['Last_Name'],
    /** The values that a field takes, where another field's value limits them. */
    dependent: {} as Record<string, { dependee: string; values: string[] }>,
    /** The modules that the refresh token's scope names. */
    scope: [...allModules],
    /** The owner that each assignment rule gives. */
    rules: {} as Record<string, string>,
    /** Leads. Unique fields are checked against contacts too, and against converted leads if `checksConverted`. */
    records: [] as ZohoRecord[],
    contacts: [] as ZohoRecord[],
    checksConverted: false,
    deals: [] as ZohoRecord[],
    /** The Lead_Status that the account gives a new lead. */
    defaultStatus: undefined as string | undefined,
    /** Each stage's probability and forecast category. */
    stages: {
      Qualification: [10, 'Pipeline'],
      'Negotiation/Review': [90, 'Pipeline'],
      'Closed Won': [100, 'Closed'],
      'Closed Lost': [0, 'Omitted'],
      'Closed Lost to Competition': [0, 'Omitted'],
    } as Record<string, [number, string?]>,
    /** The path and query of each GET, every one of which costs a credit. */
    reads: [] as string[],
    /** By the lead's id. One user found a converted lead's contact empty. */
    conversions: new Map<string, { id: string } | null>(),
    notes: [] as { Note_Title: string; Note_Content: string; Parent_Id: { id: string } }[],
    files: [] as { id: string; name: string; content: Buffer }[],
    tokens: new Set<string>(),
    tokenRequests: 0,
    /** Stands between the CRM and its caller. */
    around: (_asked: ServiceRequest, handle: () => Promise<Reply>): Reply | Promise<Reply> => handle(),
  };
  let lastId = 5_725_767_000_000_000_000n;
  let recentGrants: number[] = [];

  const made = (fields) => ({ ...fields, id: String(++lastId), Created_Time: zohoTime(), Modified_Time: zohoTime() });

  /** Changes a record as a person does, who takes at least a second. */
  function edit(record: ZohoRecord, fields = {}): ZohoRecord {
    const Modified_Time = zohoTime(Math.max(Date.now(), Date.parse(record.Modified_Time) + 1000 || 0));
    return Object.assign(record, fields, { Modified_Time });
  }

  /** What each unused code was asked for with. */
  const codes = new Map<string, Record<string, string>>();

  /** The consent screen, where the person accepts at once. */
  function consent(query: URLSearchParams): Reply {
    const asked = Object.fromEntries(query);
    if (asked.client_id !== credentials.client_id || asked.response_type !== 'code') return { status: 400 };
    const code = `1000.${randomUUID()}`;
    codes.set(code, asked);
    const reply = new URLSearchParams({ state: asked.state, code, location: 'in', 'accounts-server': accounts.origin });
    return { status: 302, headers: { location: `${asked.redirect_uri}?${reply}` } };
  }

  function grant({ text }: ServiceRequest): Reply {
    const sent = Object.fromEntries(new URLSearchParams(text));
    zoho.tokenRequests++;
    recentGrants = [...recentGrants.filter((at) => at > Date.now() - 10 * 60_000), Date.now()];
    if (recentGrants.length > 10) return { status: 400, body: { error: 'Access Denied' } };
    if (!['refresh_token', 'authorization_code'].includes(sent.grant_type))
      return { body: { error: 'unsupported_grant_type' } };
    if (sent.client_id !== credentials.client_id) return { body: { error: 'invalid_client' } };
    if (sent.client_secret !== credentials.client_secret) return { body: { error: 'invalid_client_secret' } };
    const consented = sent.grant_type === 'authorization_code' && codes.get(sent.code);
    codes.delete(sent.code);
    if (consented && consented.redirect_uri !== sent.redirect_uri) return { body: { error: 'invalid_redirect_uri' } };
    if (!consented && sent.refresh_token !== credentials.refresh_token) return { body: { error: 'invalid_code' } };
    if (consented) zoho.scope = allModules.filter((name) => consented.scope.includes(`.${name.toLowerCase()}.`));
    const refresh_token = consented && consented.access_type === 'offline' ? credentials.refresh_token : undefined;
    const access_token = `1000.${randomUUID()}`;
    zoho.tokens.add(access_token);
    return { body: { access_token, refresh_token, expires_in: 3600, api_domain: crm.origin } };
  }

  function insert({ data: [sent], lar_id }): Reply {
    if (lar_id && !zoho.rules[lar_id]) return { status: 400, body: error('INVALID_DATA', { api_name: 'lar_id' }) };
    const record = Object.fromEntries(Object.entries<string>(sent).filter(([name]) => name in zoho.fields));
    const errors = [
      ...zoho.mandatory.filter((name) => !record[name]).map((api_name) => error('MANDATORY_NOT_FOUND', { api_name })),
      ...Object.entries(record).flatMap(([name, value]) => faultIn(name, value) ?? []),
    ];
    if (errors.length > 0) return refuse(...errors);
    zoho.records.push(
      made({ ...record, Lead_Status: zoho.defaultStatus, ...(lar_id && { Owner: zoho.rules[lar_id] }) }),
    );
    return saved(String(lastId));
  }

  /** Matches by Email when it is given no unique field to match by. */
  function upsert(body): Reply {
    const [sent] = body.data;
    const usable = body.duplicate_check_fields.filter((name) => name in zoho.fields && zoho.unique.includes(name));
    const sharing = (name) => sent[name] && zoho.records.find((other) => other[name] === sent[name]);
    const duplicate_field = (usable.length ? usable : ['Email']).find(sharing);
    if (!duplicate_field) return insert(body);
    const { id } = sharing(duplicate_field);
    if (zoho.conversions.has(id)) return refuse(error('CONVERTED_RECORD', { id }));
    Object.assign(sharing(duplicate_field), sent);
    return saved(id, { action: 'update', duplicate_field });
  }

  function faultIn(api_name: string, value: string) {
    const isMalformed = { Phone: /\/|\(\+| - |[a-z]/, Email: /^[^@]*$/ }[api_name]?.test(value);
    if (value.length > zoho.fields[api_name] || isMalformed) return error('INVALID_DATA', { api_name });
    const { dependee, values } = zoho.dependent[api_name] ?? {};
    if (values && !values.includes(value)) {
      return error('DEPENDENT_MISMATCH', { api_name, dependee: { api_name: dependee } });
    }
    const leads = zoho.records.filter(({ id }) => zoho.checksConverted || !zoho.conversions.has(id));
    const other = zoho.unique.includes(api_name) && [...leads, ...zoho.contacts].find((it) => it[api_name] === value);
    if (!other) return undefined;
    const module = { api_name: leads.includes(other) ? 'Leads' : 'Contacts' };
    return error('DUPLICATE_DATA', { api_name, duplicate_record: { id: other.id, module } });
  }

  /** One page, with only the fields that were asked for. */
  function list(all: object[], query: URLSearchParams): Reply {
    const fields = query.get('fields')?.split(',');
    if (!fields) return { status: 400, body: error('REQUIRED_PARAM_MISSING', { param_name: 'fields' }) };
    const ids = query.get('ids')?.split(',');
    const [page, per_page] = [Number(query.get('page') ?? 1), Number(query.get('per_page') ?? 200)];
    const sortBy = query.get('sort_by') ?? 'id';
    const faults = {
      ids: ids && (ids.length > 100 || !ids.every((id) => /^\d+$/.test(id))),
      per_page: per_page > 200,
      page: page * per_page > 2000,
      sort_by: !['id', 'Created_Time', 'Modified_Time'].includes(sortBy),
    };
    const param_name = Object.keys(faults).find((name) => faults[name]);
    if (param_name) return { status: 400, body: error('INVALID_DATA', { param_name }) };

    const matches = all.filter(({ id }) => !ids || ids.includes(id));
    matches.sort((one, other) => String(one[sortBy]).localeCompare(other[sortBy]));
    if (query.get('sort_order') !== 'asc') matches.reverse();
    const data = matches
      .slice((page - 1) * per_page, page * per_page)
      .map((record) => Object.fromEntries(['id', ...fields].map((name) => [name, record[name] ?? null])));
    const info = { page, per_page, count: data.length, more_records: matches.length > page * per_page };
    return data.length ? { body: { data, info } } : { status: 204 };
  }

  function readLeads(query: URLSearchParams): Reply {
    const leads = zoho.records
      .map((lead) => ({
        ...lead,
        Converted__s: zoho.conversions.has(lead.id),
        Converted_Contact: zoho.conversions.get(lead.id),
      }))
      .filter(({ Converted__s }) => !Converted__s || query.get('converted') === 'both');
    return list(leads, query);
  }

  async function handle({ method, path, headers, text, bytes }: ServiceRequest): Promise<Reply> {
    const token = /^Zoho-oauthtoken (\S+)$/.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!zoho.tokens.has(token)) return { status: 401, body: error('INVALID_TOKEN') };
    if (method === 'GET') zoho.reads.push(path);
    const { pathname, searchParams } = new URL(path, crm.origin);
    if (/^\/crm\/v8\/Leads(\/upsert)?$/.test(pathname)) {
      if (!zoho.scope.includes('Leads')) return outOfScope;
      if (pathname.endsWith('upsert')) return upsert(JSON.parse(text));
      return method === 'GET' ? readLeads(searchParams) : insert(JSON.parse(text));
    }
    if (pathname === '/crm/v8/Deals' && method === 'GET') {
      return zoho.scope.includes('Deals') ? list(zoho.deals, searchParams) : outOfScope;
    }

    const note = path === '/crm/v8/Notes' && JSON.parse(text).data[0];
    const [, module, id] = note
      ? ['', note.Parent_Id.module.api_name, note.Parent_Id.id]
      : (/^\/crm\/v8\/(\w+)\/(\d+)\/Attachments$/.exec(path) ?? []);
    if (!id) return { status: 404, body: error('INVALID_URL_PATTERN') };
    if (![module, note ? 'Notes' : 'Attachments'].every((name) => zoho.scope.includes(name))) return outOfScope;
    const parents = module === 'Leads' ? zoho.records : zoho.contacts;
    if (!parents.some((record) => record.id === id)) return refuse(error('INVALID_DATA'));
    if (zoho.conversions.has(id)) return refuse(error('CONVERTED_RECORD', { id }));
    if (note) {
      if (!note.Note_Content) return refuse(error('MANDATORY_NOT_FOUND'));
      zoho.notes.push(note);
    } else {
      const form = await new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData();
      const file = form.get('file') as File;
      zoho.files.push({ id, name: file.name, content: Buffer.from(await file.arrayBuffer()) });
    }
    return saved(String(++lastId));
  }

  function addContact(fields: ZohoRecord): ZohoRecord {
    zoho.contacts.push({ ...fields, id: String(++lastId) });
    return zoho.contacts.at(-1);
  }

  /** The record that one of our leads made. */
  const recordOf = (leadId: string) => zoho.records.find((record) => record[idField] === leadId);

  const setStatus = (lead: ZohoRecord, Lead_Status: string | null) => edit(lead, { Lead_Status });

  /** Makes a contact of a lead, as sales does, and with `stage` a deal too. Returns the contact. */
  function convert(lead: ZohoRecord, stage?: string): ZohoRecord {
    const contact = addContact({ Last_Name: lead.Last_Name, Email: lead.Email });
    zoho.conversions.set(lead.id, { id: contact.id });
    edit(lead, { Converted_Date_Time: zohoTime(), Converted_Deal: stage && { id: addDeal(contact, stage).id } });
    return contact;
  }

  function addDeal({ id }: ZohoRecord, stage: string): ZohoRecord {
    zoho.deals.push(made({ Contact_Name: { id } }));
    return setStage(zoho.deals.at(-1), stage);
  }

  function setStage(deal: ZohoRecord, Stage: string): ZohoRecord {
    const [Probability, Forecast_Category__s] = zoho.stages[Stage];
    return edit(deal, { Stage, Probability, Forecast_Category__s });
  }

  /** Wins a lead's deal, after converting the lead or making the deal if need be. Returns the deal. */
  function win(lead: ZohoRecord): ZohoRecord {
    const contact = zoho.conversions.get(lead.id) ?? convert(lead, 'Qualification');
    const deal = zoho.deals.find(({ Contact_Name }) => Contact_Name.id === contact.id);
    return setStage(deal ?? addDeal(contact, 'Qualification'), 'Closed Won');
  }

  const crm = await startHttpService((asked) => zoho.around(asked, () => handle(asked)));
  const accounts = await startHttpService((asked) => {
    const { pathname, searchParams } = new URL(asked.path, crm.origin);
    if (pathname === '/oauth/v2/auth') return consent(searchParams);
    return pathname === '/oauth/v2/token' ? grant(asked) : { status: 404 };
  });
  onTestFinished(crm.stop);
  onTestFinished(accounts.stop);
  const env = {
    ZOHO_ACCOUNTS_URL: accounts.origin,
    ZOHO_CLIENT_ID: credentials.client_id,
    ZOHO_CLIENT_SECRET: credentials.client_secret,
    ZOHO_REFRESH_TOKEN: credentials.refresh_token,
    ZOHO_LEAD_ID_FIELD: idField,
  };
  return Object.assign(zoho, {
    env,
    addContact,
    edit,
    recordOf,
    setStatus,
    convert,
    addDeal,
    setStage,
    win,
    stop: crm.stop,
  });
}
