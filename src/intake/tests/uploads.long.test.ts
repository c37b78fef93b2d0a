import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../test/support/processes';
import { pdf } from '../../../test/support/resumes';
import { allLeads, eventually, startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { application, demoRequest, postLead, postPlainForm } from '../../../test/support/submissions';
import { resumeMaxBytes } from '../../forms/fields';

const largest = pdf(resumeMaxBytes);
const part = (name, rest = '') => `--b\r\nContent-Disposition: form-data; name="${name}"${rest}\r\n\r\n`;
const peakMegabytes = ({ pid }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

/** Uploads the largest allowed resume. With `stall`, it never sends the closing boundary. */
function upload(url, number, { stall = false } = {}) {
  const fields = Object.entries(application(undefined, { email: `applicant${number}@example.com` }));
  const head =
    fields.map(([name, value]) => `${part(name)}${value}\r\n`).join('') + part('resume', '; filename="cv.pdf"');
  const tail = '\r\n--b--\r\n';
  const headers = {
    accept: 'application/json',
    'content-type': 'multipart/form-data; boundary=b',
    'content-length': head.length + largest.length + tail.length,
  };
  const agent = new Agent({ keepAlive: true });
  const sending = request(`${url}/api/leads`, { method: 'POST', headers, agent });
  // The server closes a refused upload after replying, when Node has already removed its socket error listener.
  sending.on('error', () => {}).on('socket', (socket) => socket.on('error', () => {}));
  onTestFinished(() => agent.destroy());
  sending.write(head);
  sending.write(largest);
  if (!stall) sending.end(tail);
  const reply = once(sending, 'response').then(
    async ([response]) => ({ status: response.statusCode, ...response.headers, ...JSON.parse(await text(response)) }),
    (error) => ({ status: error.code }),
  );
  return { reply, abort: () => sending.destroy() };
}

const applyUntilTaken = (url) =>
  eventually(async () => expect((await upload(url, 'real').reply).status).toBeOneOf([200, 201]));

async function expectService({ url }) {
  expect((await fetch(url)).status).toBe(200);
  expect((await postLead(url, demoRequest())).status).toBe(201);
}

onEachDatabase((engine) => {
  test.runIf(process.platform === 'linux')(
    '200 of the largest resumes at once stay under 400 MB',
    async ({ annotate }) => {
      const env = await scratchEnv(engine);
      const server = await serve(env);
      const stored = [];
      for (const wave of [0, 200, 400]) {
        const uploads = Array.from({ length: 200 }, (_, number) => upload(server.url, wave + number).reply);
        await expectService(server);
        for (const reply of await Promise.all(uploads)) {
          if (reply.status === 201) stored.push(reply.id);
          else expect(reply).toMatchObject({ status: 503, 'retry-after': '5' });
        }
      }

      await annotate(`${Math.round(peakMegabytes(server))} MB at most, ${stored.length} stored`);
      expect(peakMegabytes(server)).toBeLessThan(400);
      expect(stored.length).toBeGreaterThanOrEqual(10);
      const store = await storeAt(env);
      await eventually(async () =>
        expect((await allLeads(store)).map(({ id }) => id)).toEqual(expect.arrayContaining(stored)),
      );
    },
  );
});

test.runIf(process.platform === 'linux')(
  '200 stalled uploads stay under 400 MB, and are evicted',
  async ({ annotate }) => {
    const server = await serve(await scratchEnv());
    const refused = [];
    for (let number = 0; number < 200; number++) {
      upload(server.url, number, { stall: true }).reply.then(({ status }) => refused.push(status));
    }
    await eventually(() => expect(refused.length).toBeGreaterThanOrEqual(190));
    expect(new Set(refused)).toEqual(new Set([503]));

    await expectService(server);
    await applyUntilTaken(server.url);
    await annotate(`${Math.round(peakMegabytes(server))} MB at most`);
    expect(peakMegabytes(server)).toBeLessThan(400);
  },
);

test('a plain form that finds no room gets its values back, and abandoned uploads free the budget', async () => {
  const { url } = await startTestServer();
  const resume = new File([pdf()], 'cv.pdf');
  let uploads = [];
  // On a busy machine the uploads can count as stalled before the form is sent, so each attempt restarts them.
  const page = await eventually(async () => {
    for (const { abort } of uploads) abort();
    uploads = Array.from({ length: 11 }, (_, number) => upload(url, number, { stall: true }));
    await Promise.race(uploads.map(({ reply }) => reply));
    const reply = await postPlainForm(url, application(resume));
    expect(reply.status).toBe(503);
    return reply.json();
  });
  expect(page).toMatchObject({ kind: 'form', values: { name: 'Kavitha R Iyer' } });

  for (const { abort } of uploads) abort();
  await applyUntilTaken(url);
});
