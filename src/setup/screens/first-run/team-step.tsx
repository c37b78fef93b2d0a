import { useState } from 'react';
import { type Role, roleNames, roles } from '../../../desk/roles';
import { Action } from '../../../desk/ui/action';
import { api, type Outputs } from '../../../desk/ui/api';
import { Field, readFormFields, Select } from '../../../desk/ui/field';
import { useSession } from '../../../desk/ui/session';
import { Loaded } from '../../../desk/ui/states';
import { Chip } from '../../../site/ui/chip';
import { SignInStatus, usePeople } from '../../../team/screens/invitation';
import { RemovePerson, SignInLinkDialog } from '../../../team/screens/people-dialogs';
import { type FirstRun, Step, StepButtons } from './step';
import { useStepForm } from './step-form';

type Link = Outputs['team']['add'];

const roleLabels = Object.fromEntries(roleNames.map((role) => [role, roles[role].label]));
const isOnlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function TeamStep({ run }: { run: FirstRun }) {
  const { me, methods } = useSession();
  const people = usePeople();
  const [role, setRole] = useState<Role>('sales');
  const [isTyping, setTyping] = useState(false);
  const [shown, setShown] = useState<Link>();
  const [removing, setRemoving] = useState<Outputs['team']['people'][number]>();

  const { busy, onSubmit, errorNote } = useStepForm(async (form, element) => {
    const { email } = await api.team.add.call({ ...readFormFields(form, 'email', 'name'), roles: [role] });
    for (const input of element.querySelectorAll('input')) input.value = '';
    element.querySelector('input')?.focus();
    setTyping(false);
    // Someone in a hurry must not make the next person an admin too.
    if (role === 'admin') setRole('sales');
    return `Added ${email}`;
  });

  return (
    <Step
      title="Invite your team"
      text={`New leads go in turn to the people in Sales. ${methods.mail ? 'Each person is mailed an invitation.' : 'Invitations wait until mail is connected. Until then, you can pass on a link yourself.'}`}
    >
      <div className="max-w-3xl">
        <form onSubmit={onSubmit} className="card p-4 md:p-5">
          <div className="grid items-end gap-3 sm:grid-cols-[3fr_2fr] md:grid-cols-[3fr_2fr_9rem_auto]">
            <Field
              label="Work email"
              name="email"
              onChange={({ target }) => setTyping(Boolean(target.value))}
              inputMode="email"
              autoComplete="off"
              maxLength={200}
              required
            />
            <Field label="Name" name="name" autoComplete="off" maxLength={100} />
            <Select
              label="Role"
              options={roleLabels}
              value={role}
              onChange={({ target }) => setRole(target.value as Role)}
            />
            <button
              type="submit"
              aria-disabled={busy}
              className={`button button-small min-h-10 px-5 ${run.done.team && !isTyping ? 'button-outline' : ''}`}
            >
              Add
            </button>
          </div>
          <p className="mt-2 text-xs text-muted">
            {roles[role].label}: {roles[role].text.toLowerCase()}.
          </p>
          {errorNote}
        </form>
        <Loaded result={people}>
          {(members) =>
            members.length > 0 && (
              <ul aria-label="People" className="rows mt-4">
                {members.map((member) => {
                  const { id, name, email } = member;
                  return (
                    <li key={id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
                      <div className="min-w-0">
                        <p className="flex flex-wrap items-center gap-x-2">
                          <b className="font-semibold">{name}</b>
                          <span className="text-sm text-muted">{id === me.id ? '(you)' : email}</span>
                          {member.roles.map((each) => (
                            <Chip key={each} label={roles[each].label} signal="accent" />
                          ))}
                        </p>
                        {id !== me.id && <SignInStatus member={member} />}
                      </div>
                      {id !== me.id && (
                        <div className="flex gap-2">
                          <Action run={async () => setShown({ ...(await api.team.newLink.call({ id })), email })}>
                            New link<span className="sr-only"> ({email})</span>
                          </Action>
                          <Action run={async () => setRemoving(member)}>
                            Remove<span className="sr-only"> ({email})</span>
                          </Action>
                        </div>
                      )}
                    </li>
                  );
                })}
              </ul>
            )
          }
        </Loaded>
        {isOnlyHere && run.done.team && (
          <p className="notice mt-4">
            Their links lead to {location.host}, which works only on the server itself or through a tunnel to it.
          </p>
        )}
        <StepButtons isDone={run.done.team && !isTyping} />
      </div>
      {shown && <SignInLinkDialog {...shown} onClose={() => setShown(undefined)} />}
      {removing && <RemovePerson member={removing} onClose={() => setRemoving(undefined)} />}
    </Step>
  );
}
