import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { askDesk, cookiesOf } from './desk';

const encoded = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** An OpenID provider on loopback that calls itself `issuer`, and signs whatever claims a test gives it. */
export async function startIdentityProvider(issuer: string) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  let tokenReply: object;
  let userInfo: object;
  const server = createServer(({ url: path }, response) => {
    const reply = {
      '/.well-known/openid-configuration': {
        issuer,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        userinfo_endpoint: `${url}/userinfo`,
        jwks_uri: `${url}/keys`,
        id_token_signing_alg_values_supported: ['RS256'],
      },
      '/keys': { keys: [publicKey.export({ format: 'jwk' })] },
      '/token': tokenReply,
      '/userinfo': userInfo,
    }[path];
    response.writeHead(reply.error ? 401 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  /** Returns the address of the user who ends up signed in, or the error code if the sign-in is refused. */
  async function signIn(desk, claims, { refusal = undefined, inUserInfo = {} } = {}) {
    const begun = await askDesk(desk, '/api/sign-in/company', {}, {});
    const { state, nonce } = Object.fromEntries(new URL(JSON.parse(begun.text).url).searchParams);
    const iat = Math.floor(Date.now() / 1000);
    const token = `${encoded({ alg: 'RS256' })}.${encoded({ iss: issuer, aud: 'desk', iat, exp: iat + 600, nonce, ...claims })}`;
    const id_token = `${token}.${sign('sha256', Buffer.from(token), privateKey).toString('base64url')}`;
    tokenReply = refusal ?? { token_type: 'Bearer', access_token: 'opaque', id_token };
    userInfo = { sub: claims.sub, ...inUserInfo };

    const back = await askDesk(desk, `/auth/callback/company?code=x&state=${state}`, { cookie: cookiesOf(begun) });
    const { me } = JSON.parse((await askDesk(desk, '/api/session', { cookie: cookiesOf(back) })).text);
    return me?.email ?? new URL(back.headers.location, url).searchParams.get('error');
  }
  return { env: { OIDC_ISSUER: url, OIDC_CLIENT_ID: 'desk', OIDC_CLIENT_SECRET: 'secret' }, signIn };
}
