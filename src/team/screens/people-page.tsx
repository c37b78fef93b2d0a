import { useState } from 'react';
import { Link } from 'react-router';
import { roles } from '../../desk/roles';
import { screens } from '../../desk/screens';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { Field } from '../../desk/ui/field';
import { useUrlFields } from '../../desk/ui/filters';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { Chip } from '../../site/ui/chip';
import { type Member, SignInStatus, usePeople } from './invitation';
import { AddPerson, ChangeRoles, RemovePerson, SignInLinkDialog } from './people-dialogs';
import { SignOutEverywhere } from './sign-out-everywhere';

type SignInLink = Outputs['team']['add'];

type OpenDialog =
  | { add: true }
  | { roles: Member }
  | { remove: Member }
  | { link: SignInLink; isNew?: boolean }
  | { signOut: Member; unlink?: boolean };

export default function PeoplePage() {
  const { me } = useSession();
  const result = usePeople();
  const search = useUrlFields()('q');
  const [dialog, setDialog] = useState<OpenDialog>();
  const onClose = () => setDialog(undefined);
  const matches = ({ name, email, roles }: Member) =>
    `${name} ${email} ${roles}`.toLowerCase().includes(search.value.trim().toLowerCase());

  return (
    <Screen
      title="People"
      text="Who can sign in, and what each may do."
      controls={
        <button type="button" onClick={() => setDialog({ add: true })} className="button button-small min-h-10">
          Add a person
        </button>
      }
    >
      <Field label="Search" type="search" placeholder="Name, address or role" className="mb-4 max-w-md" {...search} />
      <Loaded result={{ ...result, data: result.data?.filter(matches) }}>
        {(rows) => (
          <List
            label="People"
            page={{ rows }}
            total={formatCount(rows.length, 'person', 'people')}
            empty={
              <EmptyState title="Nobody has been added">
                <Link to={`${screens.firstRun.path}?step=admin`} className="link">
                  Make your own account
                </Link>{' '}
                first, then add your colleagues.
              </EmptyState>
            }
          >
            {rows.map((member) => {
              const screenReaderSuffix = <span className="sr-only"> ({member.email})</span>;
              const makeLink = async () =>
                setDialog({ link: { ...(await api.team.newLink.call({ id: member.id })), email: member.email } });
              return (
                <li
                  key={member.id}
                  className="grid items-center gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-2 xl:grid-cols-[1fr_1fr_auto]"
                >
                  <div>
                    <p className="font-semibold">
                      {member.name} {member.id === me.id && <span className="font-normal text-muted">(you)</span>}
                    </p>
                    <p className="text-sm text-muted">{member.email}</p>
                  </div>
                  <div>
                    <p className="mb-1 flex flex-wrap gap-1">
                      {member.roles.map((role) => (
                        <Chip key={role} label={roles[role].label} signal="accent" />
                      ))}
                    </p>
                    <SignInStatus member={member} />
                    {member.linked && (
                      <p className="text-xs text-muted">
                        Company account linked ·{' '}
                        <button
                          type="button"
                          onClick={() => setDialog({ signOut: member, unlink: true })}
                          className="link relative min-h-6"
                        >
                          Unlink{screenReaderSuffix}
                        </button>
                      </p>
                    )}
                  </div>
                  <div className="flex flex-wrap gap-2 md:max-xl:col-span-2">
                    <button type="button" onClick={() => setDialog({ roles: member })} className={rowButton}>
                      Change roles{screenReaderSuffix}
                    </button>
                    <Action run={makeLink}>New link{screenReaderSuffix}</Action>
                    <button type="button" onClick={() => setDialog({ signOut: member })} className={rowButton}>
                      Sign out everywhere{screenReaderSuffix}
                    </button>
                    <button type="button" onClick={() => setDialog({ remove: member })} className={rowButton}>
                      Remove{screenReaderSuffix}
                    </button>
                  </div>
                </li>
              );
            })}
          </List>
        )}
      </Loaded>
      {dialog && 'add' in dialog && (
        <AddPerson onAdded={(link) => setDialog({ link, isNew: true })} onClose={onClose} />
      )}
      {dialog && 'roles' in dialog && <ChangeRoles member={dialog.roles} onClose={onClose} />}
      {dialog && 'remove' in dialog && <RemovePerson member={dialog.remove} onClose={onClose} />}
      {dialog && 'signOut' in dialog && (
        <SignOutEverywhere person={dialog.signOut} unlink={dialog.unlink} onClose={onClose} />
      )}
      {dialog && 'link' in dialog && <SignInLinkDialog {...dialog.link} isNew={dialog.isNew} onClose={onClose} />}
    </Screen>
  );
}
