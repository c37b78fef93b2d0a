import { randomUUID } from 'node:crypto';
import { validateSubmission } from '../../src/intake/submission';
import { shared } from './shared-documents';

/** A valid submission from a new person each time. */
export const demoRequest = (changes = {}) => ({
  form: 'home-demo',
  firstName: 'Anil',
  lastName: "D'Souza",
  email: `anil.${randomUUID().slice(0, 13)}@example.com`,
  company: 'Rao & Sons',
  consent: 'on',
  ...changes,
});

export const application = (resume?: File, changes = {}) => ({
  form: 'career',
  name: 'Kavitha R Iyer',
  email: 'kavitha@example.com',
  phone: '+91 55501 00123',
  position: 'ai-engineer',
  ...(resume && { resume }),
  ...changes,
});

export const partnerApplication = (changes = {}) =>
  demoRequest({
    form: 'partner',
    title: 'Director',
    phone: '(040) 5550-1234',
    industry: 'Distributors',
    city: 'Pune',
    zip: '411001',
    country: 'India',
    ...changes,
  });

/** A lead ready for `createIntake` or `insertLeads`, made by the real rules. */
export async function newLead(input = demoRequest(), source = {}) {
  const file = input.resume;
  const resume = file && { name: file.name, size: file.size, content: Buffer.from(await file.arrayBuffer()) };
  const { lead, errors } = await validateSubmission({ form: shared.forms[input.form], input, source, resume }, shared);
  if (!lead) throw new Error(`Not a valid submission: ${JSON.stringify(errors)}`);
  return lead;
}

/** Posts as the site's scripts do, and returns the status with the reply's `id` or `errors`. */
export async function postLead(url: string, values: object, headers = {}) {
  const json = !hasFile(values) && { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/leads`, {
    method: 'POST',
    headers: { accept: 'application/json', ...json, ...headers },
    body: json ? JSON.stringify(values) : multipart(values),
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

/** Posts as a browser with no scripts does. */
export const postPlainForm = (url: string, values: object, headers = {}) =>
  fetch(`${url}/api/leads`, {
    method: 'POST',
    redirect: 'manual',
    headers: { accept: 'text/html,*/*;q=0.8', ...headers },
    body: hasFile(values) ? multipart(values) : new URLSearchParams(Object.entries(values)),
  });

const hasFile = (values: object) => Object.values(values).some((value) => value instanceof Blob);

export function multipart(values: object) {
  const data = new FormData();
  for (const [name, value] of Object.entries(values)) data.append(name, value);
  return data;
}
