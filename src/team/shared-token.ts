import { randomBytes } from 'node:crypto';
import type { DeskSettings } from '../settings/desk';
import { listeningUrl } from '../settings/values';
import { initDeskState, readDeskState, writeDeskState } from '../store/desk-state';
import type { Db } from '../store/schema';

const newToken = () => randomBytes(32).toString('hex');

/** Generated values are kept in the store, so that they survive a restart and all instances share them. */
const generated = async (db: Db, name: 'token' | 'secret') =>
  (await readDeskState(db, name)) ?? initDeskState(db, name, newToken());

/** DESK_TOKEN, or else a generated one. With DESK_TOKEN=off there is none. */
export async function deskToken(db: Db, { token, tokenOff }: DeskSettings): Promise<string | undefined> {
  return tokenOff ? undefined : (token ?? generated(db, 'token'));
}

/** The secret that signs session cookies. */
export const deskSecret = (db: Db) => generated(db, 'secret');

export const replaceDeskToken = (db: Db) => writeDeskState(db, 'token', newToken());

/** The desk's URL. If the settings do not determine it, this is the address on which a server last listened. */
export async function deskAddress(db: Db, { url, host, port, mayMove }: DeskSettings): Promise<string> {
  if (url || (port && !mayMove)) return url ?? listeningUrl(host, port);
  const last = await readDeskState(db, 'address');
  if (!last && port === 0) throw new Error('With DESK_PORT=0 the desk has no address until the server has started.');
  return last ?? listeningUrl(host, port);
}

export const signInLink = (address: string, token: string) => `${address}/?${new URLSearchParams({ token })}`;

/** The server's startup message. It includes the token only on a terminal, because other output may be logged. */
export function deskGreeting({ url, link }: { url: string; link: string }, onTerminal = process.stdout.isTTY) {
  if (onTerminal || link === url) return `The lead desk is at ${link}`;
  return `The lead desk is at ${url} ("npx xdr-site desk" prints the link that signs in)`;
}
