import { expect } from 'vitest';
import { loadSettings } from '../../src/settings/settings';
import type { Engine, Store } from '../../src/store/store';
import { configuredDestinations } from './destinations';
import { eventually, startTestServer } from './server';
import { shared } from './shared-documents';
import { startTestSmtp } from './smtp-server';
import { scratchEnv, storeAt } from './stores';

/** The real server with mail configured, and the SMTP server that it sends to. */
export async function startMailingServer(engine: Engine, settings = {}) {
  const smtp = await startTestSmtp();
  const server = await startTestServer({ ...smtp.env, ...settings }, engine);
  return { smtp, server };
}

/** Waits until nothing is left to send, after which no more mail can come. */
export const allSent = ({ db }: Store) =>
  eventually(async () => {
    for (const outbox of ['deliveries', 'visitor_mail'] as const) {
      expect(await db.selectFrom(outbox).selectAll().where('state', '=', 'pending').execute()).toEqual([]);
    }
  });

/** The one destination that these settings configure, with no worker and an empty store. */
export async function destinationAt(settings: Record<string, string>) {
  const env = { ...(await scratchEnv()), ...settings };
  return configuredDestinations({ settings: loadSettings(env), store: await storeAt(env), shared: () => shared })[0];
}

export const linkIn = (mail, word: string) => mail.text.match(new RegExp(`https?://\\S*${word}\\S*`))[0];
