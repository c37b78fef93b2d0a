import { type Role, rightsOf, roleNames } from '../desk/roles';
import { emailKey } from '../store/keys';
import { type Db, dayMs } from '../store/schema';
import type { Store } from '../store/store';
import { type AuditActor, recordEvent } from './queries/audit';
import { listInvitations, replaceInvitation } from './queries/invitations';
import { dropLinksMadeBy, replaceLinkToken } from './queries/sign-in-links';
import {
  dropCompanyAccount,
  dropCredentials,
  findUser,
  lastSignIns,
  listUsers,
  markRemoved,
  saveUser,
  type User,
  unassignLeads,
  userIdOf,
} from './queries/users';

/** Thrown when the team's current state does not allow a change. */
export class TeamConflict extends Error {}

export const linkLifetimes = {
  mailed: { ms: 15 * 60_000, text: '15 minutes' },
  /** A link that an admin hands over lasts long enough to be passed on over a weekend. */
  handedOver: { ms: 72 * 60 * 60_000, text: '3 days' },
  invited: { ms: 7 * dayMs, text: '7 days' },
};

/** The token is in the URL's fragment, which browsers do not send, so it appears in no access log. */
const personalLink = (deskUrl: string, token: string) => `${deskUrl}/sign-in#${token}`;

const inOrder = (roles: Role[]) => roleNames.filter((role) => roles.includes(role));

/** Runs a change under the team lock, so that two admins cannot remove each other at the same time. */
const changeTeam = <T>(store: Store, change: (trx: Db) => Promise<T>) =>
  store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['team']);
    return change(trx);
  });

/** Waits for any team change in progress. Later changes will see what the caller has already written. */
export const waitForTeamChanges = (store: Store) => changeTeam(store, async () => {});

interface NewPerson {
  email: string;
  name?: string;
  roles: Role[];
}

async function insertPerson(trx: Db, by: AuditActor, input: NewPerson): Promise<User> {
  const email = emailKey(input.email);
  const name = input.name || email.replace(/@.*/, '');
  const user = { id: userIdOf(email), email, name, roles: inOrder(input.roles) };
  if (await findUser(trx, user.id)) throw new TeamConflict(`${email} has already been added.`);
  // A restore may have brought back the passkeys of someone who had been removed.
  await dropCredentials(trx, user.id);
  await dropCompanyAccount(trx, user.id);
  await saveUser(trx, user);
  await recordEvent(trx, by, 'person-added', { userId: user.id, detail: user.roles.join(', ') });
  return user;
}

/** Adds a person and tells them nothing. */
export const addPerson = (store: Store, by: AuditActor, input: NewPerson) =>
  changeTeam(store, (trx) => insertPerson(trx, by, input));

/** Adds a person and queues their invitation. It also gives a link to hand over, which works beside the mailed one. */
export const addAndInvite = (store: Store, by: AuditActor, input: NewPerson, deskUrl: string) =>
  changeTeam(store, async (trx) => {
    const { id, email } = await insertPerson(trx, by, input);
    await replaceInvitation(trx, id);
    return { email, link: await handedLink(trx, by, id, deskUrl) };
  });

/** Adds an admin to a team that has none, and returns a token that signs them in. */
export const addFirstAdmin = (
  store: Store,
  by: AuditActor,
  person: Omit<NewPerson, 'roles'>,
  alsoSave: (trx: Db, id: string) => Promise<void>,
) =>
  changeTeam(store, async (trx) => {
    const admin = (await listUsers(trx)).find(({ roles }) => roles.includes('admin'));
    if (admin) throw new TeamConflict(`${admin.email} is already the admin.`);
    const { id } = await insertPerson(trx, by, { ...person, roles: ['admin'] });
    await alsoSave(trx, id);
    return replaceLinkToken(trx, id, 'handed', linkLifetimes.mailed.ms);
  });

/** Queues another invitation, unless one is about to go. */
export const invitePerson = (store: Store, by: AuditActor, id: string) =>
  changeTeam(store, async (trx) => {
    const { email } = await requireUser(trx, id);
    const earlier = (await listInvitations(trx)).get(id);
    if (earlier?.state === 'waiting') return;
    if (!earlier && (await lastSignIns(trx)).has(id)) throw new TeamConflict(`${email} has already signed in.`);
    await replaceInvitation(trx, id);
    await recordEvent(trx, by, 'person-invited', { userId: id });
  });

/** `expected` is the roles that the caller last saw. If given, the change is refused when they are out of date. */
export const changeRoles = (store: Store, by: AuditActor, id: string, newRoles: Role[], expected?: Role[]) =>
  changeTeam(store, async (trx) => {
    const user = await requireUser(trx, id);
    const [before, after] = [user.roles.join(', '), inOrder(newRoles).join(', ')];
    if (before === after) return;
    if (expected && inOrder(expected).join(', ') !== before) {
      throw new TeamConflict(`Someone has just changed these roles to ${before}. Look again before you save.`);
    }
    if (!newRoles.includes('admin')) {
      await refuseIfLastAdmin(trx, user);
      await dropLinksMadeBy(trx, id);
    }
    await saveUser(trx, { ...user, roles: inOrder(newRoles) });
    await unassignLeads(trx, id, rightsOf(newRoles).works);
    await recordEvent(trx, by, 'roles-changed', { userId: id, detail: `from ${before} to ${after}` });
  });

export const removePerson = (store: Store, by: AuditActor, id: string) =>
  changeTeam(store, async (trx) => {
    await refuseIfLastAdmin(trx, await requireUser(trx, id));
    await markRemoved(trx, id);
    await dropCredentials(trx, id);
    await dropCompanyAccount(trx, id);
    await unassignLeads(trx, id, []);
    await recordEvent(trx, by, 'person-removed', { userId: id });
  });

/**
 * The company account stays linked. A stolen session cannot link one, and unlinking would let another account be linked
 * in its place.
 */
export const signOutEverywhere = (store: Store, by: AuditActor, id: string) =>
  changeTeam(store, async (trx) => {
    await requireUser(trx, id);
    await dropCredentials(trx, id);
    await recordEvent(trx, by, 'signed-out-everywhere', { userId: id });
  });

/** Lets the next company account with this person's address be linked, and signs the person out everywhere. */
export const unlinkCompanyAccount = (store: Store, by: AuditActor, id: string) =>
  changeTeam(store, async (trx) => {
    const { email } = await requireUser(trx, id);
    if (!(await dropCompanyAccount(trx, id))) throw new TeamConflict(`${email} has no company account linked.`);
    await dropCredentials(trx, id);
    await recordEvent(trx, by, 'company-account-unlinked', { userId: id });
  });

/** Creates a link for an admin or the operator to pass on, and revokes the person's earlier links. */
export const createSignInLink = (store: Store, by: AuditActor, id: string, deskUrl: string) =>
  changeTeam(store, async (trx) => {
    await requireUser(trx, id);
    return handedLink(trx, by, id, deskUrl);
  });

async function handedLink(trx: Db, by: AuditActor, id: string, deskUrl: string): Promise<string> {
  await recordEvent(trx, by, 'link-made', { userId: id });
  return personalLink(deskUrl, await replaceLinkToken(trx, id, 'handed', linkLifetimes.handedOver.ms));
}

export const linkToMail = (store: Store, id: string, deskUrl: string, kind: 'mailed' | 'invited' = 'mailed') =>
  changeTeam(store, async (trx) =>
    personalLink(deskUrl, await replaceLinkToken(trx, id, kind, linkLifetimes[kind].ms)),
  );

async function requireUser(db: Db, id: string): Promise<User> {
  const user = await findUser(db, id);
  if (!user) throw new TeamConflict('There is no such person. They may have been removed.');
  return user;
}

async function refuseIfLastAdmin(db: Db, leaving: User): Promise<void> {
  const admins = (await listUsers(db)).filter(({ roles }) => roles.includes('admin'));
  if (admins.length === 1 && admins[0]?.id === leaving.id) {
    throw new TeamConflict(`${leaving.email} is the last admin. Make someone else an admin first.`);
  }
}
