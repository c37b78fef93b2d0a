import { z } from 'zod';
import { port, requireTogether, webAddress } from './values';

const isOff = (token = '') => token.toLowerCase() === 'off';

/** Entra's multi-tenant endpoints. They never issue a token in the name of one company's own tenant. */
const anyTenant = /^https:\/\/login\.[\w.]*(microsoftonline|windows)\.\w+\/(common|organizations|consumers)(\/|$)/i;

export const deskVariables = z.object({
  DESK_HOST: z.string().default('127.0.0.1'),
  DESK_PORT: port.optional(),
  DESK_URL: webAddress
    .pipe(z.string().refine((address) => new URL(address).pathname === '/', 'must have no path'))
    .transform((address) => new URL(address).origin)
    .optional(),
  DESK_TOKEN: z
    .string()
    .refine(
      (token) => isOff(token) || token.length >= 16,
      'must be at least 16 characters, or off; "openssl rand -hex 32" makes a good one',
    )
    .regex(/^[!-~]*$/, 'must be ASCII with no spaces')
    .optional(),
  OIDC_ISSUER: webAddress
    .pipe(z.string().regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1)(:|\/|$))/i, 'must begin with https://'))
    .refine(
      (address) => !anyTenant.test(address),
      "must name your own tenant: https://login.microsoftonline.com/<the directory's ID>/v2.0",
    )
    // Accept the address of the discovery document too, because providers often show that instead of the issuer.
    .transform((address) => address.replace(/\/(\.well-known\/openid-configuration)?$/, ''))
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
});

export type DeskSettings = ReturnType<typeof deskSettings>;

export function deskSettings(values: z.infer<typeof deskVariables>) {
  requireTogether(values, ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET']);
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId = '', OIDC_CLIENT_SECRET: clientSecret = '' } = values;
  const tokenOff = isOff(values.DESK_TOKEN);
  return {
    host: values.DESK_HOST,
    port: values.DESK_PORT ?? 3001,
    /**
     * If the default port is busy, the desk may use another, so that the site still starts. A configured port never
     * changes.
     */
    mayMove: values.DESK_PORT === undefined && !values.DESK_URL,
    url: values.DESK_URL,
    token: tokenOff ? undefined : values.DESK_TOKEN,
    /** With DESK_TOKEN=off there is no shared token, and only users with an account can sign in. */
    tokenOff,
    oidc: issuer ? { issuer, clientId, clientSecret } : undefined,
  };
}
