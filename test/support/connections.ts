import { onTestFinished } from 'vitest';
import { askDesk, deskApi, signedIn } from './desk';
import { type Reply, type ServiceRequest, startHttpService } from './http-service';

export const allowPrivate = { ALLOW_PRIVATE_CONNECTIONS: 'true' };
export const signingSecret = Buffer.from('a signing secret of thirty-two b').toString('base64');

/** A receiver of webhooks, until the test ends. */
export async function startReceiver(reply: () => Reply = () => ({})) {
  const requests: ServiceRequest[] = [];
  const service = await startHttpService((asked) => {
    requests.push(asked);
    return reply();
  });
  onTestFinished(service.stop);
  const url = `${service.origin}/hooks/a-path-that-is-a-secret`;
  return { ...service, url, requests, values: { WEBHOOK_URL: url, WEBHOOK_SECRET: signingSecret } };
}

export async function connectionAt(server, name: string) {
  const { text } = await askDesk(server, '/api/connections', signedIn(server));
  return JSON.parse(text).find((each) => each.name === name);
}

/** Saves a connection as the screen does, by its first method unless `more` names another. */
export async function connect(server, name: string, values: object, more = {}, api = deskApi.bind(null, server)) {
  const { revision, method, methods } = await connectionAt(server, name);
  return api(`connections/${name}`, { revision, method: method ?? methods[0].id, values, ...more });
}

export const disconnect = async (server, name: string) =>
  deskApi(server, `connections/${name}/remove`, { revision: (await connectionAt(server, name)).revision });

/** Begins a consent and accepts it at the provider. Gives the desk path to which the provider sends the person back. */
export async function acceptConsent(server, name: string, values: object, more = {}, api = deskApi.bind(null, server)) {
  const { revision, methods } = await connectionAt(server, name);
  const { url } = await api(`connections/${name}/consent`, { revision, method: methods[0].id, values, ...more });
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
  return back.pathname + back.search;
}

/** Comes back from a consent screen as a browser does, and gives the desk path at which it ends. */
export async function comeBack(server, path: string, headers: object = signedIn(server)) {
  const reply = await askDesk(server, path, { ...headers, 'sec-fetch-site': 'cross-site' });
  return reply.headers.location?.replace(server.desk.url, '') ?? reply.status;
}
