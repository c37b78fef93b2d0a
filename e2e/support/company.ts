import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/** A company's OIDC service on loopback. Its page takes any address, and asks for no password. */
export async function startCompany(deskUrl: string) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: 'desk', client_secret: 'a test secret: with+marks' };

  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${deskUrl}/auth/callback/company`] }],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: true, name: 'As the company has it' }),
    }),
  });

  const answer = provider.callback();
  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (!pathname.startsWith('/interaction/')) return answer(request, response);
    const accountId = searchParams.get('email');
    if (!accountId) {
      response.setHeader('content-type', 'text/html');
      return response.end('<link rel=icon href=data:,><form><input name=email aria-label="Company address"></form>');
    }
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });

  return {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: client.client_id, OIDC_CLIENT_SECRET: client.client_secret },
    stop: () => server.close().closeAllConnections(),
  };
}
