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
