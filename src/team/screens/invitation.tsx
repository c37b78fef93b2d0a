import { useState } from 'react';
import { Action } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { useSession } from '../../desk/ui/session';

export type Member = Outputs['team']['people'][number];

/** The team. It is read more often while an invitation is on its way, so that it is seen to go. */
export function usePeople() {
  const { methods } = useSession();
  const [isSending, setSending] = useState(false);
  const result = useApi(api.team.people, {}, isSending ? 1000 : undefined);
  const isDue = ({ invitation }: Member) => invitation?.state === 'waiting' || invitation?.state === 'retrying';
  const next = methods.mail && Boolean(result.data?.some(isDue));
  if (next !== isSending) setSending(next);
  return result;
}

function standingOf({ invitation, lastSignIn }: Member, hasMail: boolean): string {
  if (!invitation)
    return lastSignIn ? `Last signed in ${formatTime(lastSignIn)}` : 'Has not signed in yet. Not invited';
  const whenMailWorks = 'The invitation goes once mail is connected';
  return {
    waiting: hasMail ? 'The invitation is on its way' : whenMailWorks,
    retrying: hasMail ? 'The mail server has not taken the invitation yet' : whenMailWorks,
    sent: `Invited ${formatTime(invitation.at)}`,
    ended: `Invited ${formatTime(invitation.at)}. That link no longer works`,
    failed: 'The invitation could not be delivered. Check the address',
  }[invitation.state];
}

/** When a person last signed in or, until they have, what became of their invitation. */
export function SignInStatus({ member }: { member: Member }) {
  const { methods } = useSession();
  const { id, email, invitation, lastSignIn } = member;
  const canInvite = methods.mail && (invitation ? invitation.state !== 'waiting' : !lastSignIn);
  return (
    <p className={`text-xs ${invitation?.state === 'failed' ? 'text-error' : 'text-muted'}`}>
      {standingOf(member, methods.mail)}
      {canInvite && (
        <>
          {' · '}
          <Action
            run={() => api.team.invite.call({ id }).then(() => `Inviting ${email}`)}
            className="link relative min-h-6"
          >
            {invitation ? 'Send again' : 'Invite'}
            <span className="sr-only"> ({email})</span>
          </Action>
        </>
      )}
    </p>
  );
}
