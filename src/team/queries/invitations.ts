import { randomUUID } from 'node:crypto';
import { type Db, dueNow, timestamp } from '../../store/schema';
import { usersWithLink } from './sign-in-links';

// An invitation is a row in the team's outbox. It stays there once it is sent, until the person signs in, so that
// People can show what became of it.
export const invitationChannel = 'invitation mail';

export interface Invitation {
  /** `retrying`: the mail server has not taken it yet. `ended`: it was sent, and its link has expired or been replaced. */
  state: 'waiting' | 'retrying' | 'sent' | 'ended' | 'failed';
  at: string;
}

export async function listInvitations(db: Db): Promise<Map<string, Invitation>> {
  const rows = await db.selectFrom('notices').selectAll().where('channel', '=', invitationChannel).execute();
  const withLink = await usersWithLink(db, 'invited');
  return new Map(
    rows.map(({ recipient, state, last_error, updated_at: at }): [string, Invitation] => {
      if (state === 'pending') return [recipient, { state: last_error ? 'retrying' : 'waiting', at }];
      if (state === 'delivered') return [recipient, { state: withLink.has(recipient) ? 'sent' : 'ended', at }];
      return [recipient, { state: 'failed', at }];
    }),
  );
}

export async function dropInvitation(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('notices').where('channel', '=', invitationChannel).where('recipient', '=', userId).execute();
}

export async function replaceInvitation(trx: Db, recipient: string): Promise<void> {
  await dropInvitation(trx, recipient);
  await trx
    .insertInto('notices')
    .values({ id: randomUUID(), channel: invitationChannel, recipient, kind: 'invited', lead_ids: '', ...dueNow() })
    .execute();
}

/** Makes the invitations that are waiting for a retry due now. */
export async function hastenInvitations(db: Db): Promise<void> {
  await db
    .updateTable('notices')
    .set({ due_at: timestamp() })
    .where((row) => row.and({ state: 'pending', channel: invitationChannel }))
    .where('claim', 'is', null)
    .execute();
}
