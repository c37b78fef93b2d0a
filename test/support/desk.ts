import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { RunningServer } from '../../src/app/start';
import type { Role } from '../../src/desk/roles';
import type { Store } from '../../src/store/store';
import { addPerson, createSignInLink } from '../../src/team/people';
import { commandLine } from '../../src/team/queries/audit';

type Server = Pick<RunningServer, 'desk'>;

export const tokenOf = ({ desk }: Server) => new URL(desk.link).searchParams.get('token') ?? '';

/** Sends one request to the desk with exactly these headers. It avoids `fetch`, which cannot set Host. */
export async function askDesk({ desk }: Server, path: string, headers = {}, body?: object) {
  const sent = request(desk.listeningUrl, {
    path,
    method: body ? 'POST' : 'GET',
    headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
  });
  const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

/** Calls the desk's API with the shared token, and returns the status merged with the reply's properties. */
export async function deskApi(server: Server, path: string, body?: object) {
  const { status, text } = await askDesk(server, `/api/${path}`, signedIn(server), body);
  return { status, ...JSON.parse(text) };
}

export const signedIn = (server: Server) => ({ authorization: `Bearer ${tokenOf(server)}` });

/** The cookies that a reply sets, as a request would send them back. */
export const cookiesOf = ({ headers }) => (headers['set-cookie'] ?? []).map((line) => line.split(';')[0]).join('; ');

export const spendLink = (server: Server, link: string) =>
  askDesk(server, '/api/sign-in/link', {}, { token: new URL(link).hash.slice(1) });

/** Adds a person with these roles and signs them in. The returned `api` works like `deskApi`, as that person. */
export async function signInAs(server: Server & { store: Store }, roles: Role[], name = roles.join('-')) {
  const user = await addPerson(server.store, commandLine, { email: `${name}@team.example.com`, roles });
  const link = await createSignInLink(server.store, commandLine, user.id, server.desk.url);
  const headers = { cookie: cookiesOf(await spendLink(server, link)) };
  const ask = (path: string, body?: object) => askDesk(server, path, headers, body);
  async function api(path: string, body?: object) {
    const { status, text } = await ask(`/api/${path}`, body);
    return { status, ...(status !== 401 && JSON.parse(text)) };
  }
  return { ...user, headers, ask, api };
}
