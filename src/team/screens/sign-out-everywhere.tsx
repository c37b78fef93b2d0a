import type { Role } from '../../desk/roles';
import { screens } from '../../desk/screens';
import { api } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { useSession } from '../../desk/ui/session';

interface Props {
  person: { id?: string; name: string; email?: string; roles: Role[] };
  /** Also unlinks the person's company account. */
  unlink?: boolean;
  onClose(): void;
}

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Asks before revoking all of a person's sessions, links and passkeys, and explains how they can sign in again. */
export function SignOutEverywhere({ person, unlink, onClose }: Props) {
  const { me, methods } = useSession();
  const isMe = person.id === me.id;
  const [they, their] = isMe ? ['you', 'your'] : ['they', 'their'];
  const signInOptions = [
    methods.company && `${their} company account`,
    methods.mail && 'a mailed link',
    isMe ? 'a new link from an admin or whoever runs the server' : 'a new link from this page',
  ].filter((way) => way !== false);

  async function run() {
    const { id = '' } = person;
    if (unlink) await api.team.unlink.call({ id });
    else if (isMe) await api.account.signOutEverywhere.call();
    else await api.team.signOut.call({ id });
    if (isMe) return location.assign(screens.signIn.path);
    return unlink ? `Unlinked the company account of ${person.name}` : `Signed ${person.name} out everywhere`;
  }

  return (
    <ConfirmDialog
      title={unlink ? 'Unlink the company account?' : 'Sign out everywhere?'}
      text={person.email}
      labels={unlink ? ['Cancel', 'Unlink it', 'Unlinking...'] : ['Cancel', 'End them all', 'Signing out...']}
      danger
      run={run}
      onClose={onClose}
    >
      <div className="grid gap-3">
        {unlink && <p>The next company account that signs in with this address takes its place.</p>}
        <p>
          This {unlink && 'also '}ends {their} sessions in every browser{isMe && ', this one included'}, {their} unused
          links and all {their} passkeys, since a thief could have added one.
        </p>
        <p>
          To get back in, {they} need {anyOf.format(signInOptions)}.
        </p>
        {person.roles.includes('admin') && (
          <p className="notice">
            Unused links that {they} made for others end too. A thief of an admin’s session could also have added people
            or signed in as them, so read the audit trail.
          </p>
        )}
      </div>
    </ConfirmDialog>
  );
}
