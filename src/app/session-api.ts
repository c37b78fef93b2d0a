import type { FastifyInstance } from 'fastify';
import { destinationLabels } from '../delivery/destinations';
import type { Session } from '../desk/contract';
import { siteLabels } from '../leads/labels';
import { needs } from '../team/access';
import { identify } from '../team/identify';
import type { DeskContext } from './desk-context';

/** What the app needs before it can draw anything. */
export function sessionRoutes(app: FastifyInstance, context: DeskContext): void {
  const { mail, desk, timeZone } = context.settings;
  const methods = { mail: Boolean(mail), company: Boolean(desk.oidc), token: !desk.tokenOff };

  app.get('/api/session', needs('anyone'), async (request): Promise<Session> => {
    const shared = context.site.shared();
    const me = await identify(context, request);
    const labels = me && { ...siteLabels(shared), destinations: destinationLabels() };
    return { vendor: shared.vendor.name, timeZone, methods, me, labels };
  });
}
