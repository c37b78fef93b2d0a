import type { FastifyReply } from 'fastify';
import type { Auth } from './auth';

/** Calls a better-auth endpoint with the request's cookies, and copies any cookies that it sets to the reply. */
export async function callAuth(auth: Auth, reply: FastifyReply, path: string, body?: object): Promise<Response> {
  const origin = auth.options.baseURL;
  const response = await auth.handler(
    new Request(`${origin}/auth${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { origin, cookie: reply.request.headers.cookie ?? '', 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    }),
  );
  if (response.status >= 500) throw new Error(`Sign-in failed with status ${response.status}.`);
  const cookies = response.headers.getSetCookie();
  if (cookies.length) reply.header('set-cookie', cookies);
  return response;
}
