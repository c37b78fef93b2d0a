import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { allSent, destinationAt } from '../../../test/support/mail';
import { eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';

const secret = `whsec_${randomBytes(32).toString('base64')}`;

/** Gives these replies in order, then 204. */
async function startReceiver(...replies) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    const [status, headers] = replies.shift() ?? [204];
    if (status === 'reset') request.socket.resetAndDestroy();
    else response.writeHead(status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { received, env: { WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/leads`, WEBHOOK_SECRET: secret } };
}

test.for([
  [[200], { kind: 'delivered' }],
  [[302, { location: '/elsewhere' }], { kind: 'retry' }],
  [[401], { kind: 'retry', pause: 'account' }],
  [[410], { kind: 'failed', pause: 'gone' }],
  [[429, { 'retry-after': '120' }], { kind: 'retry', afterMs: 120_000, pause: 'rate' }],
  [[500], { kind: 'retry' }],
  [['reset'], { kind: 'retry' }],
])('the reply %j is the outcome %j', async ([reply, outcome]) => {
  const receiver = await startReceiver(reply);
  const webhook = await destinationAt(receiver.env);
  expect(await webhook.send(await newLead())).toMatchObject(outcome);
  expect(receiver.received).toHaveLength(1);
});

onEachDatabase((engine) => {
  test('a retry has the same id and body under a new signature, while Zoho is down', async () => {
    const receiver = await startReceiver([503]);
    const zoho = await startTestZoho();
    zoho.replyAlways({ status: 500 });
    const server = await startTestServer({ ...receiver.env, ...zoho.env }, engine);

    const { id } = await postLead(server.url, demoRequest({ message: 'प्रिया 🙏🏽', utm_source: 'mail' }));

    await eventually(async () =>
      expect((await server.leads())[0].deliveries).toMatchObject([
        { destination: 'webhook', state: 'delivered', attempts: 2 },
        { destination: 'zoho', state: 'pending' },
      ]),
    );
    const [{ deliveries, held, answeredAt, shown, ...data }] = await server.leads();
    for (const { body, headers } of receiver.received) {
      expect(headers['webhook-id']).toBe(id);
      expect(new Webhook(secret).verify(body, headers)).toEqual({
        type: 'lead.received',
        timestamp: data.receivedAt,
        data,
      });
    }
    expect(new Set(receiver.received.map(({ headers }) => headers['webhook-timestamp'])).size).toBe(2);
  });

  test('a held lead is not posted', async () => {
    const receiver = await startReceiver();
    const server = await startTestServer(receiver.env, engine);
    await postLead(server.url, demoRequest({ leaveEmpty: 'spam' }));
    const { id } = await postLead(server.url, demoRequest());

    await allSent(server.store);
    expect(receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual([id]);
  });
});
