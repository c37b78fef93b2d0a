import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { byId, emailAddress, personName, shortText } from '../desk/inputs';
import { cursors, pageAt } from '../desk/paging';
import { day, period, timesOf } from '../desk/period';
import { get, httpError, post } from '../desk/procedure';
import { type Role, roleNames } from '../desk/roles';
import { startOfDay } from '../lib/time-zones';
import { type AuditAction, auditActions } from './audit-actions';
import { firstTokenOf } from './first-link';
import { isStillSignedIn } from './identify';
import {
  addAndInvite,
  changeRoles,
  createSignInLink,
  invitePerson,
  linkLifetimes,
  removePerson,
  signOutEverywhere,
  unlinkCompanyAccount,
} from './people';
import { type AuditEvent, countEvents, listEvents, recordEvent } from './queries/audit';
import { listInvitations } from './queries/invitations';
import { lastSignIns, linkedUserIds, listUsers, setAvailability } from './queries/users';

const roles = z.array(z.enum(roleNames)).min(1, 'choose at least one');

/** Booking services show their addresses without `https://`, so people paste them that way. */
const bookingUrl = shortText
  .transform((text) => text.trim().replace(/^(?![a-z]+:)/i, 'https://'))
  .pipe(
    z.url({
      protocol: /^https$/,
      hostname: z.regexes.domain,
      normalize: true,
      error: 'give an https:// address, such as https://cal.com/you',
    }),
  );

/** An admin may be changing their own roles, or signing themselves out, so the session is refetched too. */
const changePerson = (action: string) =>
  post(`/people/{id}/${action}`, 'people', { changes: ['/people', '/session', '/first-run'] });

/** The first link ends with the first admin, so making a colleague that admin would shut its holder out. */
async function refuseToLockOut(context: RequestContext, given: Role[]) {
  if (given.includes('admin') && (await firstTokenOf(context)))
    throw httpError(
      409,
      'Make your own account first, under Settings › Set-up. Your link ends once there is an admin.',
    );
}

async function handOver(context: RequestContext, link: string) {
  if (!(await isStillSignedIn(context, context.request))) throw httpError(401, 'You are signed out.');
  return { link, lasts: linkLifetimes.handedOver.text };
}

/** People, and the audit trail of what they did. */
export const teamApi = {
  people: get('/people', 'people').handler(async ({ context: { store } }) => {
    const [signIns, linked] = [await lastSignIns(store.db), await linkedUserIds(store.db)];
    const [users, invitations] = [await listUsers(store.db), await listInvitations(store.db)];
    return users.map((user) => ({
      ...user,
      lastSignIn: signIns.get(user.id),
      linked: linked.has(user.id),
      invitation: invitations.get(user.id),
    }));
  }),

  add: post('/people', 'people', { changes: ['/people', '/first-run'] })
    .input(z.object({ email: emailAddress, name: personName.optional(), roles }))
    .handler(async ({ context, input }) => {
      await refuseToLockOut(context, input.roles);
      const { email, link } = await addAndInvite(context.store, context.actor, input, context.deskUrl());
      return { email, ...(await handOver(context, link)) };
    }),

  invite: post('/people/{id}/invite', 'people', { changes: ['/people'] })
    .input(byId)
    .handler(({ context: { store, actor }, input }) => invitePerson(store, actor, input.id)),

  newLink: post('/people/{id}/link', 'people', { changes: ['/people'] })
    .input(byId)
    .handler(async ({ context, input }) =>
      handOver(context, await createSignInLink(context.store, context.actor, input.id, context.deskUrl())),
    ),

  setRoles: changePerson('roles')
    .input(byId.extend({ roles, seen: roles.optional() }))
    .handler(async ({ context, input }) => {
      await refuseToLockOut(context, input.roles);
      await changeRoles(context.store, context.actor, input.id, input.roles, input.seen);
    }),

  /** An admin may set anyone's, and others their own. */
  setAvailability: post('/people/{id}/availability', 'work', { changes: ['/people', '/session'] })
    .input(byId.extend({ backOn: day.nullable(), bookingUrl: bookingUrl.nullable() }))
    .handler(async ({ context: { store, settings, actor }, input: { id, backOn, bookingUrl } }) => {
      if (id !== actor.id && !actor.may.includes('people'))
        throw httpError(403, 'Only an admin may change a colleague’s.');
      if (!(await setAvailability(store.db, id, backOn && startOfDay(backOn, settings.timeZone), bookingUrl)))
        throw httpError(409, 'That person is no longer on the team.');
      await recordEvent(store.db, actor, 'availability-changed', { userId: id });
    }),

  signOut: changePerson('sign-out')
    .input(byId)
    .handler(async ({ context: { store, actor }, input }) => {
      await signOutEverywhere(store, actor, input.id);
    }),

  unlink: changePerson('unlink')
    .input(byId)
    .handler(async ({ context: { store, actor }, input }) => {
      await unlinkCompanyAccount(store, actor, input.id);
    }),

  remove: changePerson('remove')
    .input(byId)
    .handler(async ({ context: { store, actor }, input }) => {
      await removePerson(store, actor, input.id);
    }),

  audit: get('/audit', 'audit')
    .input(
      period.extend({
        ...cursors.shape,
        action: z.enum(Object.keys(auditActions) as AuditAction[]).optional(),
        text: shortText.optional(),
      }),
    )
    .handler(async ({ context: { store, settings }, input }) => {
      const filter = { action: input.action, text: input.text, ...timesOf(input, settings.timeZone) };
      const page = await pageAt<AuditEvent>(
        input,
        ({ at, id }) => [at, id],
        (paging) => listEvents(store.db, filter, paging),
      );
      return { ...page, total: await countEvents(store.db, filter) };
    }),
};
