import { z } from 'zod';
import type { Environment } from './environment';

/** The kinds of value that settings take. Each message completes a sentence that begins with the setting's name. */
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
export const origin = webAddress.transform((address) => new URL(address).origin);

/** What is not JSON passes as text, for the next rule to refuse in its own words. */
export const jsonText = z.string().transform((text): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
});

/** Checks these settings at once. Messages name a setting but never repeat its value, which may be a secret. */
export function readVariables<Variables extends z.ZodObject>(variables: Variables, env: Environment) {
  const filled = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(filled));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  return data;
}

/** Refuses a destination that has some of its settings but not all that it needs. */
export function requireTogether(given: Record<string, unknown>, needed: string[], optional: string[] = []): void {
  const present = [...needed, ...optional].filter((name) => given[name] !== undefined);
  const missing = needed.filter((name) => given[name] === undefined);
  if (present.length && missing.length) throw new Error(`${present[0]} is set, so set ${missing.join(' and ')} too.`);
}

/** The address at which a listener is reached from its own machine. */
export function listeningUrl(host: string, portNumber: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${portNumber}`;
}
