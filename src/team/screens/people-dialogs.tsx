import { useState } from 'react';
import { type Role, roleNames, roles } from '../../desk/roles';
import { api, type Outputs } from '../../desk/ui/api';
import { CloseButton, ConfirmDialog, Dialog } from '../../desk/ui/dialog';
import { Field, readFormFields } from '../../desk/ui/field';
import { useSession } from '../../desk/ui/session';

type SignInLink = Outputs['team']['add'];
type Member = Outputs['team']['people'][number];

interface CloseProps {
  onClose(): void;
}

function RoleCheckboxes({ current = [] }: { current?: Role[] }) {
  return (
    <fieldset className="grid gap-2.5">
      <legend className="field-label">Roles</legend>
      {roleNames.map((role) => (
        <label key={role} className="flex items-start gap-3">
          <input
            type="checkbox"
            name="roles"
            value={role}
            defaultChecked={current.includes(role)}
            className="size-6 flex-none"
          />
          <span>
            {roles[role].label} <span className="block text-sm text-muted">{roles[role].text}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function rolesIn(form: FormData) {
  if (!form.has('roles')) throw new Error('Choose at least one role.');
  return roleNames.filter((role) => form.getAll('roles').includes(role));
}

export function AddPerson({ onAdded, onClose }: CloseProps & { onAdded(link: SignInLink): void }) {
  const add = async (form: FormData) =>
    onAdded(await api.team.add.call({ ...readFormFields(form, 'email', 'name'), roles: rolesIn(form) }));
  return (
    <ConfirmDialog title="Add a person" labels={['Cancel', 'Add', 'Adding...']} run={add} onClose={onClose}>
      <div className="grid gap-4">
        <Field label="Work email" name="email" inputMode="email" autoComplete="off" maxLength={200} required />
        <Field label="Name" name="name" autoComplete="off" maxLength={100} />
        <RoleCheckboxes />
      </div>
    </ConfirmDialog>
  );
}

export function ChangeRoles({ member, onClose }: CloseProps & { member: Member }) {
  const save = (form: FormData) =>
    api.team.setRoles.call({ id: member.id, roles: rolesIn(form), seen: member.roles }).then(() => 'Roles saved');
  return (
    <ConfirmDialog
      title="Change roles"
      text={member.email}
      labels={['Cancel', 'Save', 'Saving...']}
      run={save}
      onClose={onClose}
    >
      <RoleCheckboxes current={member.roles} />
    </ConfirmDialog>
  );
}

export function RemovePerson({ member, onClose }: CloseProps & { member: Member }) {
  const remove = () => api.team.remove.call({ id: member.id }).then(() => `Removed ${member.name}`);
  const labels: [string, string, string] = ['Keep', 'Remove them', 'Removing...'];
  return (
    <ConfirmDialog
      title="Remove this person?"
      text={member.email}
      labels={labels}
      danger
      run={remove}
      onClose={onClose}
    >
      <p>They are signed out at once, and their links and passkeys stop working. Their leads are left with no owner.</p>
    </ConfirmDialog>
  );
}

export function SignInLinkDialog({
  email,
  link,
  lasts,
  isNew,
  onClose,
}: SignInLink & CloseProps & { isNew?: boolean }) {
  const { methods } = useSession();
  const [copied, setCopied] = useState(false);
  return (
    <Dialog title="Their sign-in link" text={email} onClose={onClose}>
      {isNew && (
        <p className="mb-4">
          {methods.mail
            ? 'An invitation is on its way to them.'
            : 'They will be mailed an invitation once mail is connected.'}{' '}
          This link lets them in too.
        </p>
      )}
      <Field label="Link" value={link} readOnly onFocus={({ target }) => target.select()} />
      <p className="mt-3 text-sm text-muted">
        Pass it to them privately. It works once, within {lasts}, and is not shown again.
        {!isNew && ' No earlier link of theirs works now.'}
        {!isNew && methods.mail && ' They can also ask for a link on the sign-in page.'}
      </p>
      <div className="mt-5 flex flex-wrap gap-3 max-sm:*:grow">
        {navigator.clipboard && (
          <button
            type="button"
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
            className="button"
          >
            {copied ? 'Copied' : 'Copy the link'}
          </button>
        )}
        <CloseButton className="button button-outline">Done</CloseButton>
      </div>
    </Dialog>
  );
}
