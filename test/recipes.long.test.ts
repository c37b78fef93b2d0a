import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { resumeMaxBytes } from '../src/forms/fields';
import { caddyPrograms, startCaddy } from './support/caddy';
import { freePorts } from './support/free-ports';
import { nginxProgram, startNginx } from './support/nginx';
import { serve } from './support/processes';
import { pdf } from './support/resumes';
import { storeSampleLeads } from './support/sample-leads';
import { eventually, startTestServer } from './support/server';
import { refusal } from './support/shared-documents';
import { scratchEnv } from './support/stores';
import { application, demoRequest, multipart } from './support/submissions';

const shipped = (name) => readFileSync(join('deploy', name), 'utf8');
const [www, desk] = ['https://www.example.com', 'https://desk.example.com'];
const [DESK_TOKEN, METRICS_TOKEN] = ['the-secret-of-the-desk', 'the-secret-of-the-metrics'];
const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const everyLead = `${desk}/api/export?format=json&view=leads`;

const proxies = {
  nginx: {
    programs: [nginxProgram],
    start: (upstream) => startNginx(['nginx-site.conf', 'nginx-desk.conf'].map(shipped), upstream),
  },
  Caddy: { programs: caddyPrograms, start: startCaddy },
};

/** As the unit runs it: in a folder whose .env is the shipped one. */
async function deployBehind(startProxy, settings = {}) {
  const [DESK_PORT] = await freePorts(1);
  const env = { ...(await scratchEnv()), DESK_PORT, DESK_TOKEN, METRICS_TOKEN, ...settings };
  copyFileSync('deploy/site.env', join(env.DATA_DIR, '.env'));
  const server = await serve(env);
  const proxy = await startProxy({ site: server.url, desk: `http://127.0.0.1:${DESK_PORT}` });

  async function post(values, { headers = {}, from = undefined } = {}) {
    const encoded = new Response(multipart(values));
    const sent = { 'content-type': encoded.headers.get('content-type'), accept: 'application/json', origin: www };
    const body = Buffer.from(await encoded.arrayBuffer());
    return proxy.ask(`${www}/api/leads`, { headers: { ...sent, ...headers }, body, from });
  }
  return { ...proxy, server, post };
}

describe.for(Object.keys(proxies))('behind %s (.ci/run installs it)', (name) => {
  const { programs, start } = proxies[name];
  const deploy = (settings = {}) => deployBehind(start, settings);
  beforeEach(({ skip }) => skip(!programs.every(existsSync)));

  test('port 80 leads to TLS, where pages carry HSTS and resumes get the site’s own answers', async () => {
    const { ask, post } = await deploy();
    for (const origin of [www, desk]) {
      const { status, headers } = await ask(`${origin.replace('https', 'http')}/a?b=c`);
      expect([status, headers.location]).toEqual([308, `${origin}/a?b=c`]);
    }
    expect(await ask(www)).toMatchObject({ status: 200, headers: { 'strict-transport-security': expect.any(String) } });

    const apply = (bytes, options = {}) => post(application(new File([pdf(bytes)], 'cv.pdf')), options);
    expect((await apply(resumeMaxBytes)).status).toBe(201);
    // A form without JavaScript, which cannot check the size before it sends.
    expect(await apply(2 * resumeMaxBytes, { headers: { accept: 'text/html' } })).toMatchObject({
      status: 413,
      text: expect.stringContaining(refusal.resumeTooLarge),
    });
  });

  test('an import may be larger than any other request to the desk', async () => {
    const { ask } = await deploy();
    const encoded = new Response(multipart({ source: new File([Buffer.alloc(51 * 2 ** 20)], 'site.zip') }));
    const headers = { ...bearer(DESK_TOKEN).headers, 'content-type': encoded.headers.get('content-type') };
    const body = Buffer.from(await encoded.arrayBuffer());
    expect((await ask(`${desk}/api/imports/upload?kind=markdown`, { headers, body })).status).toBe(200);
  });

  test('each visitor has an allowance of their own, whatever address they claim', async () => {
    const { post } = await deploy({ LEADS_PER_MINUTE: '1' });
    expect((await post(demoRequest())).status).toBe(201);
    expect((await post(demoRequest(), { headers: { 'x-forwarded-for': '192.0.2.1' } })).status).toBe(429);
    for (let visitor = 2; visitor <= 40; visitor++) {
      expect((await post(demoRequest(), { from: `127.0.0.${visitor}` })).status).toBe(201);
    }
  });

  test('leads are given for the first link’s cookie or the token, and for nothing else', async () => {
    const { ask, post, server } = await deploy();
    const firstLink = await eventually(() => /Set up the desk at (\S+)/.exec(server.output.stdout)[1]);
    await post(demoRequest());
    const [cookie] = (await ask(firstLink)).headers['set-cookie'];
    expect(cookie).toMatch(/; Secure/);

    for (const credentials of [bearer(DESK_TOKEN), { headers: { cookie: cookie.split(';')[0] } }]) {
      expect(await ask(everyLead, credentials)).toMatchObject({ status: 200, text: expect.stringContaining('Souza') });
    }
    for (const credentials of [{}, bearer('wrong'), bearer(METRICS_TOKEN)]) {
      expect((await ask(everyLead, credentials)).status).toBe(401);
    }
    expect((await ask(everyLead.replace(desk, www), bearer(DESK_TOKEN))).status).toBe(404);
    expect((await ask(`${desk}/metrics`, bearer(METRICS_TOKEN))).status).toBe(200);
  });

  test('no log keeps a token, even while the server is down', async () => {
    const { ask, logs, server } = await deploy();
    const links = [
      `${desk}/?token=${DESK_TOKEN}`,
      `${www}/subscriptions/confirm?token=the-secret-of-a-reader`,
      `${www}/_preview/the-secret-of-a-draft/about`,
    ];
    const everyLink = [...links, ...links.map((link) => link.replace('https', 'http'))];
    const follow = () => Promise.all(everyLink.map((link) => ask(link, { headers: { referer: link } })));
    await follow();
    await server.stop('SIGTERM');
    await follow();

    const kept = await logs();
    expect(kept).toMatch(/\/subscriptions\/confirm"(.*"status":| )502/);
    expect(kept).not.toContain('the-secret');
  });
});

test.skipIf(!existsSync(nginxProgram))(
  'behind nginx, an export that breaks off is an error, which over HTTP/1.0 it would not be',
  async () => {
    const { url, desk: running, store } = await startTestServer({ DESK_TOKEN, DESK_URL: desk });
    await storeSampleLeads(store, 3000);
    // A row in the middle that cannot be read.
    await store.db
      .updateTable('leads')
      .set({ consent: '{' })
      .where('email_key', '=', 'sample.1500@example.com')
      .execute();
    const exportThrough = async (configuration) => {
      const { ask } = await startNginx([configuration], { site: url, desk: running.listeningUrl });
      return ask(everyLead.replace('json', 'csv'), bearer(DESK_TOKEN));
    };

    await expect(exportThrough(shipped('nginx-desk.conf'))).rejects.toThrow('aborted');
    const cut = await exportThrough(shipped('nginx-desk.conf').replace('proxy_http_version 1.1;', ''));
    expect([cut.status, cut.text.includes('Sample'), cut.text.includes('sample.1500@')]).toEqual([200, true, false]);
    expect(cut.text).toMatch(/This file is incomplete. Download it again.\r\n$/);
  },
);

test.skipIf(!existsSync(nginxProgram))('behind nginx, so is a reply of the public site that breaks off', async () => {
  const site = createServer((_request, reply) => reply.write('x'.repeat(100_000), () => reply.socket.end()));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  const { ask } = await startNginx([shipped('nginx-site.conf')], {
    site: `http://127.0.0.1:${site.address().port}`,
    desk: '',
  });
  await expect(ask(www)).rejects.toThrow('aborted');
});

test.skipIf(!existsSync('/usr/bin/systemd-analyze'))('systemd finds no fault in the unit', () => {
  const verify = 'systemd-analyze verify --man=no deploy/xdr-site.service 2>&1';
  expect(execFileSync('sh', ['-c', verify], { encoding: 'utf8' })).not.toContain('xdr-site');
});
