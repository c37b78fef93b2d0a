import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import type { HandedLink, Member } from '../desk/contract';
import { emailAddress, httpError, idIn, personName, shortText } from '../desk/inputs';
import { cursors, pageAt } from '../desk/paging';
import { periodIn } from '../desk/period';
import { roleNames } from '../desk/roles';
import { needs } from './access';
import { type AuditAction, auditActions } from './audit-actions';
import { isStillSignedIn } from './identify';
import {
  addPerson,
  changeRoles,
  createSignInLink,
  linkLifetimes,
  removePerson,
  signOutEverywhere,
  unlinkCompanyAccount,
} from './people';
import { type AuditEvent, countEvents, listEvents } from './queries/audit';
import { lastSignIns, linkedUserIds, listUsers } from './queries/users';

const roles = z.array(z.enum(roleNames)).min(1, 'choose at least one');
const auditFilter = z.object({
  action: z.enum(Object.keys(auditActions) as AuditAction[]).optional(),
  text: shortText.optional(),
});

/** People, and the record of what they did. */
export function teamRoutes(app: FastifyInstance, context: DeskContext): void {
  const { store, deskUrl, settings } = context;
  const { db } = store;

  async function linkFor(id: string, request: FastifyRequest) {
    const link = await createSignInLink(store, request.actor, id, deskUrl());
    if (!(await isStillSignedIn(context, request))) throw httpError(401, 'You are signed out.');
    return { link, lasts: linkLifetimes.handedOver.text };
  }

  app.get('/api/people', needs('people'), async (): Promise<Member[]> => {
    const [signIns, linked] = [await lastSignIns(db), await linkedUserIds(db)];
    return (await listUsers(db)).map((user) => ({
      ...user,
      lastSignIn: signIns.get(user.id),
      linked: linked.has(user.id),
    }));
  });

  app.post('/api/people', needs('people'), async (request): Promise<HandedLink> => {
    const given = z.object({ email: emailAddress, name: personName.optional(), roles }).parse(request.body);
    const { id, email } = await addPerson(store, request.actor, given);
    return { email, ...(await linkFor(id, request)) };
  });

  app.post('/api/people/:id/link', needs('people'), (request) => linkFor(idIn(request), request));

  app.post('/api/people/:id/roles', needs('people'), async (request) => {
    const given = z.object({ roles, seen: roles.optional() }).parse(request.body);
    await changeRoles(store, request.actor, idIn(request), given.roles, given.seen);
    return {};
  });

  app.post('/api/people/:id/sign-out', needs('people'), async (request) => {
    await signOutEverywhere(store, request.actor, idIn(request));
    return {};
  });

  app.post('/api/people/:id/unlink', needs('people'), async (request) => {
    await unlinkCompanyAccount(store, request.actor, idIn(request));
    return {};
  });

  app.post('/api/people/:id/remove', needs('people'), async (request) => {
    await removePerson(store, request.actor, idIn(request));
    return {};
  });

  app.get('/api/audit', needs('audit'), async ({ query }) => {
    const filter = { ...auditFilter.parse(query), ...periodIn(query, settings.timeZone) };
    const read = (paging: Parameters<typeof listEvents>[2]) => listEvents(db, filter, paging);
    const page = await pageAt<AuditEvent>(cursors.parse(query), ({ at, id }) => [at, id], read);
    return { ...page, total: await countEvents(db, filter) };
  });
}
