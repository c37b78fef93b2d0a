import { type FormEvent, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { screens } from '../../desk/screens';
import { api, type Outputs } from '../../desk/ui/api';
import { Brand } from '../../desk/ui/brand';
import { Field } from '../../desk/ui/field';
import { useTabTitle } from '../../desk/ui/screen';
import { KolamTexture } from '../../site/art/kolam';
import { passkeysSupported, signInWithPasskey } from './passkeys';

type Session = Outputs['session']['get'];

const companyErrors: Record<string, string> = {
  signup_disabled: 'That company account has not been added to the desk. Ask an admin to add its address.',
  account_not_linked: 'The company’s sign-in service has not verified that address.',
  address_not_vouched_for: 'Your company does not run that account. Use your work account, or sign in another way.',
  guest_account: 'That account is a guest of the company. Sign in another way.',
  another_account_linked:
    'Another company account is linked to that address. If yours has been replaced, ask an admin to unlink the old one under People.',
};

/** The localStorage key of the path to open after the user follows a mailed sign-in link in this browser. */
const returnPathKey = 'wanted-page';

export default function SignIn({ session: { vendor, methods, me } }: { session: Session }) {
  const { pathname, search, hash } = useLocation();
  const isSignInPath = pathname === screens.signIn.path;
  const failure = isSignInPath && new URLSearchParams(search).get('error');
  const [feedback, setFeedback] = useState<{ error?: string; note?: string }>({
    error: failure ? (companyErrors[failure] ?? 'The company sign-in did not go through. Try again.') : undefined,
  });
  const [busy, setBusy] = useState(false);
  const [rejectedToken, setRejectedToken] = useState<string>();
  useTabTitle('Sign in');

  // The token is matched by pattern, because a copied link often ends in a stray bracket or full stop.
  const hashToken =
    isSignInPath && hash.length > 1 ? (/[0-9a-f]{48}/i.exec(hash)?.[0] ?? 'cut').toLowerCase() : undefined;
  const token = hashToken === rejectedToken ? undefined : hashToken;
  const next = isSignInPath ? '/' : pathname + search;
  if (me && !hashToken && !failure) return <Navigate to="/" replace />;

  async function attempt(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setFeedback({});
    await work().catch(({ message }) => {
      setFeedback({ error: message });
      setBusy(false);
    });
  }

  const byLink = (token: string) =>
    attempt(async () => {
      await api.signIn.byLink.call({ token }).catch((error) => {
        if (error.status === 400) setRejectedToken(token);
        throw error;
      });
      const returnPath = localStorage.getItem(returnPathKey) ?? '/';
      localStorage.removeItem(returnPathKey);
      location.replace(location.origin + returnPath);
    });
  const byPasskey = () =>
    attempt(() => signInWithPasskey().then(() => (isSignInPath ? location.replace('/') : location.reload())));
  const byCompany = () =>
    attempt(async () => {
      location.assign((await api.signIn.byCompany.call({ next })).url);
      // The Back button can restore this page from the browser's cache, with its buttons still busy.
      addEventListener('pageshow', () => setBusy(false), { once: true });
    });
  function byMail(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const email = String(new FormData(event.currentTarget).get('email'));
    attempt(async () => {
      await api.signIn.mailLink.call({ email });
      if (!isSignInPath) localStorage.setItem(returnPathKey, pathname);
      setFeedback({
        note: 'If that address has been added to the desk, we are mailing it a link that lasts 15 minutes.',
      });
      setBusy(false);
    });
  }

  const button = (text: string, onClick: () => void, variant = 'button-outline') => (
    <button type="button" onClick={onClick} aria-disabled={busy} className={`button ${variant}`}>
      {text}
    </button>
  );
  return (
    <div className="tone-night relative isolate grid min-h-dvh place-items-center overflow-clip p-4">
      <KolamTexture seed="desk" />
      <div className="w-full max-w-md">
        <Brand vendor={vendor} />
        <div className="tone-white mt-5 rounded-card p-6 sm:p-8">
          <h1 className="text-h3">Sign in</h1>
          <p role="alert" className="field-error">
            {feedback.error}
          </p>
          <div className="mt-4 grid gap-4">
            {token ? (
              <>
                <p className="text-muted">This link works once.{me && ` It signs ${me.name} out of this browser.`}</p>
                {button('Sign in', () => byLink(token), '')}
              </>
            ) : (
              <>
                {me && (
                  <a href="/" className="button">
                    Continue as {me.name}
                  </a>
                )}
                {methods.company && button('Use your company account', byCompany, me ? undefined : '')}
                {passkeysSupported && button('Use a passkey', byPasskey)}
                {methods.mail ? (
                  <form onSubmit={byMail} className="grid gap-3">
                    <Field label="Work email" name="email" inputMode="email" autoComplete="email" required />
                    <button type="submit" aria-disabled={busy} className="button button-outline">
                      Mail me a link
                    </button>
                    <p role="status" className="text-sm">
                      {feedback.note}
                    </p>
                  </form>
                ) : (
                  <p className="text-muted">Ask an admin for a one-time link.</p>
                )}
                <details className="border-t border-line pt-4 text-xs text-muted">
                  <summary className="cursor-pointer py-1">I run the server, and cannot get in</summary>
                  <p className="mt-1">
                    On the server, <code>xdr-site {methods.token ? 'desk' : 'users link EMAIL'}</code> prints a link.
                  </p>
                </details>
              </>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
