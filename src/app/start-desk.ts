import { closeListener, listen } from '../http/listener';
import { firstStartOf } from '../setup/first-run/progress';
import { writeDeskState } from '../store/desk-state';
import { isOutage } from '../store/outages';
import type { RouteRule } from '../team/access';
import { firstLinkMessage } from '../team/first-link';
import { deskToken, signInLink } from '../team/shared-token';
import type { Context } from './context';
import { deskContext } from './desk-context';
import { type DeskFiles, loadBuiltDesk } from './desk-files';
import { createDeskApp } from './desk-server';

export interface RunningDesk {
  /** DESK_URL, or else the listening address. */
  url: string;
  listeningUrl: string;
  /** The link that opens the desk. It can contain the shared token, so never log it. */
  link: string;
  /** How to get into a desk that has no admin. It is safe to log. */
  firstLinkMessage(): Promise<string | undefined>;
  /** Every route, with its access rule. */
  rules: RouteRule[];
  close(): Promise<void>;
}

/** How long open requests get at shutdown. It is long enough for a publish to finish. */
const graceMs = 8000;

export async function startDesk(context: Context, files?: DeskFiles): Promise<RunningDesk> {
  const { db } = context.store;
  const { desk } = context.settings;
  const firstToken = await deskToken(db, desk).catch((error) => (isOutage(error) ? undefined : Promise.reject(error)));
  if (firstToken) await firstStartOf(db);

  let url = '';
  const parts = deskContext(context, () => url);
  const { app, rules } = await createDeskApp(parts, files ?? (await loadBuiltDesk()));
  const listenOn = (port: number) => listen(app, desk.host, port, 'DESK_PORT');
  const listeningUrl = await listenOn(desk.port).catch((error) => {
    if (!desk.mayMove) throw error;
    context.log.warn(`port ${desk.port} is in use, so the desk takes a free one`);
    return listenOn(0);
  });
  url = new URL(desk.url ?? listeningUrl).origin;
  await writeDeskState(db, 'address', url).catch((err) => context.log.warn({ err }, 'desk address not recorded'));

  const link = firstToken ? signInLink(url, firstToken) : url;
  return {
    url,
    listeningUrl,
    link,
    firstLinkMessage: () => firstLinkMessage(db, desk, url),
    rules,
    close: () => closeListener(app, graceMs).then(parts.importHost.close),
  };
}
