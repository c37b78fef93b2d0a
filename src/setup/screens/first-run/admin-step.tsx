import { Action } from '../../../desk/ui/action';
import { api, useApi } from '../../../desk/ui/api';
import { Field, readFormFields } from '../../../desk/ui/field';
import { useSession } from '../../../desk/ui/session';
import { addPasskey, passkeysSupported } from '../../../team/screens/passkeys';
import { Check, type FirstRun, Step, StepButtons } from './step';
import { useStepForm } from './step-form';

export function AdminStep({ run }: { run: FirstRun }) {
  const { me } = useSession();
  if (me.email) return <WaysBackIn email={me.email} />;
  if (!run.done.admin) return <NewAdmin />;
  return (
    <Step
      title="The desk has an admin"
      text="You are using the shared link. For an account of your own, add yourself under Your team."
    >
      <StepButtons isDone />
    </Step>
  );
}

function NewAdmin() {
  const { busy, onSubmit, errorNote } = useStepForm((form) =>
    api.firstRun.addAdmin.call(readFormFields(form, 'name', 'email')),
  );
  return (
    <Step
      title="Welcome to your desk"
      text="This is where your team edits the site and answers its leads. Setting it up takes about five minutes, and begins with you as its first admin."
    >
      <form onSubmit={onSubmit} className="max-w-2xl">
        <div className="grid max-w-md gap-4">
          <Field label="Your name" name="name" autoComplete="name" maxLength={100} required />
          <div>
            <Field label="Work email" name="email" inputMode="email" autoComplete="email" maxLength={200} required />
            <p className="mt-1 text-xs text-muted">There is no password. Your sign-in links go to this address.</p>
            {errorNote}
          </div>
        </div>
        <StepButtons>
          <button type="submit" aria-disabled={busy} className="button">
            {busy ? 'Creating...' : 'Create my account'}
          </button>
        </StepButtons>
        <p className="mt-4 text-sm text-muted">
          If you skip, this browser stays signed in for 30 days, but the desk cannot tell who did what.
        </p>
      </form>
    </Step>
  );
}

function WaysBackIn({ email }: { email: string }) {
  const { me, methods } = useSession();
  const hasPasskey = Boolean(useApi(api.account.passkeys, {}).data?.length);
  const addOne = <Action run={() => addPasskey('My computer').then(() => 'Passkey added')}>Add a passkey</Action>;
  return (
    <Step
      title={`You are signed in, ${me.name}`}
      text="A browser stays signed in for 30 days. After that, or on another device, these are your ways back in."
    >
      <div className="max-w-2xl">
        <ul aria-label="Ways to sign in" className="rows">
          {hasPasskey ? (
            <Check mark="done" title="A passkey">
              You have one. It signs you in with a fingerprint, face or PIN.
            </Check>
          ) : (
            <Check mark="none" title="A passkey" action={passkeysSupported && addOne}>
              {passkeysSupported
                ? 'The quickest way: this device’s fingerprint, face or PIN.'
                : 'Browsers allow one once the desk has an HTTPS name. You can then add it under your name.'}
            </Check>
          )}
          <Check mark={methods.mail ? 'done' : 'none'} title="A link by mail">
            {methods.mail
              ? `The sign-in page mails one to ${email}.`
              : `Once you connect mail in step 3, the sign-in page can mail one to ${email}.`}
          </Check>
          {methods.company && (
            <Check mark="done" title="Your company account">
              Use the one that has this address.
            </Check>
          )}
        </ul>
        <details className="mt-4 text-sm text-muted">
          <summary className="link cursor-pointer">If none of these works</summary>
          <p className="mt-2">
            Another admin can make you a link under Team. So can whoever runs the server, with{' '}
            <code>xdr-site users link {email}</code>.
          </p>
        </details>
        <StepButtons isDone />
      </div>
    </Step>
  );
}
