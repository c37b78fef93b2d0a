import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import type { LoadOptions } from './page-load';

export async function leadsPerSecond(url: string, options: LoadOptions): Promise<number> {
  const result = await autocannon({
    url: `${url}/api/leads`,
    method: 'POST',
    headers: { accept: 'application/json', 'content-type': 'application/json' },
    requests: [{ setupRequest: (request: object) => ({ ...request, body: newLead() }) }],
    ...options,
  });
  const stored = result.statusCodeStats[201]?.count ?? 0;
  if (result.errors || stored !== result.requests.total) throw new Error(`${url} did not store every lead.`);
  return Math.round(stored / result.duration);
}

function newLead(): string {
  const submissionId = randomUUID();
  return JSON.stringify({
    form: 'home-demo',
    firstName: 'Anil',
    lastName: "D'Souza",
    email: `${submissionId.slice(0, 13)}@example.com`,
    company: 'Rao & Sons',
    message: 'We have about 500 hosts in three offices and would like a demo next week.',
    consent: 'on',
    submissionId,
    page: '/',
    utm_source: 'newsletter',
  });
}
