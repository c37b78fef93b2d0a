import { z } from 'zod';
import type { Environment } from './environment';

// Schemas for the values of settings. Each error message completes a sentence that begins with the setting's name.

export const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};

export const port = wholeNumber(0, 65535);
export const flag = z.stringbool({ error: 'must be true or false' });
export const bearerToken = z
  .string()
  .min(16, 'must be at least 16 characters; "openssl rand -hex 32" makes a good one')
  .regex(/^[!-~]*$/, 'must be ASCII with no spaces');
export const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that begins with http:// or https://',
});
export const isLoopback = (hostname: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
/** For an address that is sent a secret, or gives one. Only on this machine may it do without TLS. */
export const secureAddress = z.string().refine((address) => {
  const url = URL.parse(address);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}, 'must be an address that begins with https://');
export const origin = webAddress.transform((address) => new URL(address).origin);

/** Parses JSON. Invalid JSON is passed on as text, so that the next schema rejects it with its own message. */
export const jsonText = z.string().transform((text): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
});

export class InvalidSettings extends Error {
  constructor(readonly issues: { setting: string; message: string }[]) {
    super(issues.map(({ setting, message }) => `${setting} ${message}.`).join('\n'));
  }
}

/** Validates all the settings together. Errors name a setting but never quote its value, which may be a secret. */
export function readVariables<Variables extends z.ZodObject>(variables: Variables, env: Environment) {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(trimmed));
  if (error)
    throw new InvalidSettings(error.issues.map(({ path, message }) => ({ setting: String(path[0]), message })));
  return data;
}

/** Names a value in the desk's words, and adds the setting's name only for someone who set it in the environment. */
export const wordsFor = (env: Environment) => (words: string, setting: string) =>
  env[setting]?.trim() ? `${words} (${setting})` : words;

export class IncompleteSettings extends Error {}

/** Throws if any setting of a group is set while one of the group's required settings is missing. */
export function requireTogether(values: Record<string, unknown>, required: string[], optional: string[] = []): void {
  const present = [...required, ...optional].filter((name) => values[name] !== undefined);
  const missing = required.filter((name) => values[name] === undefined);
  if (present.length && missing.length)
    throw new IncompleteSettings(`${present[0]} is set, so set ${missing.join(' and ')} too.`);
}

/** The address at which a listener is reached from its own machine. */
export function listeningUrl(host: string, portNumber: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${portNumber}`;
}
