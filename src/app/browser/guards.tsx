import { matchQuery, type Query } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect } from 'react';
import { Link, Navigate, Outlet, useLocation, useMatches } from 'react-router';
import { type ScreenEntry, screens } from '../../desk/screens';
import { api, queryClient, useApi } from '../../desk/ui/api';
import { setTimeZone } from '../../desk/ui/clock';
import { onDemand } from '../../desk/ui/on-demand';
import { reloadWhenDone } from '../../desk/ui/reload';
import { Screen } from '../../desk/ui/screen';
import { SessionContext, useSession } from '../../desk/ui/session';
import { EmptyState, ScreenLoading } from '../../desk/ui/states';
import { keepNotesOnlyFor } from '../../inbox/screens/unsent-notes';
import { Main } from './main-landmark';
import { Shell } from './shell';

const SignIn = onDemand(() => import('../../team/screens/sign-in'));

/** Whether this page's Content Security Policy allows inline styles. Only a page load can change the policy. */
let hasInlineStyles: boolean | undefined;

const CentredLoading = ({ error }: { error?: string }) => (
  <div className="mx-auto mt-[20vh] max-w-xl">
    <ScreenLoading error={error} />
  </div>
);

/** Shows the sign-in screen, at any address, until someone is signed in. */
export function SessionGuard() {
  const result = useApi(api.session.get, {}, 60_000);
  const screen = useMatches().at(-1)?.handle as ScreenEntry;
  const { data: session } = result;
  const { hash } = useLocation();

  hasInlineStyles ??= Boolean(screen.inlineStyles);
  const needsOtherPolicy = hasInlineStyles !== Boolean(screen.inlineStyles);
  useEffect(() => {
    if (needsOtherPolicy) void reloadWhenDone();
  }, [needsOtherPolicy]);

  // The query cache is reset when the user or their roles change, so that nobody sees another user's data.
  const userKey = session?.me && `${session.me.id} ${session.me.roles}`;
  useEffect(() => {
    const isSession = (query: Query) => matchQuery({ queryKey: api.session.key() }, query);
    if (userKey) return () => void queryClient.resetQueries({ predicate: (query) => !isSession(query) });
  }, [userKey]);

  useEffect(() => session && keepNotesOnlyFor(session.me), [session]);

  if (!session) {
    return (
      <Main>
        <CentredLoading error={result.error} />
      </Main>
    );
  }
  setTimeZone(session.timeZone);
  const { me, labels } = session;
  // Pasting another sign-in link changes only the hash. The key remounts the screen, which clears the old error.
  if (!me || !labels || screen === screens.signIn)
    return (
      <Main>
        <Suspense fallback={<CentredLoading />}>
          <SignIn key={hash} session={session} />
        </Suspense>
      </Main>
    );
  if (session.opensOnSetUp && screen === screens.today) return <Navigate to={screens.firstRun.path} replace />;
  return (
    <SessionContext value={{ ...session, me, labels }}>
      <Shell key={userKey} screen={screen}>
        {needsOtherPolicy ? <ScreenLoading /> : <Outlet />}
      </Shell>
    </SessionContext>
  );
}

export function RoleGuard({ screen, children }: { screen: ScreenEntry; children: ReactNode }) {
  const { may } = useSession();
  if (may(screen.needs)) return <Suspense fallback={<ScreenLoading />}>{children}</Suspense>;
  return (
    <Screen title="Not for your role">
      <EmptyState title="Your role does not open this page">
        An admin can change your roles.{' '}
        <Link to={screens.today.path} className="link">
          Go to Today
        </Link>
      </EmptyState>
    </Screen>
  );
}

export function ErrorScreen() {
  return (
    <main>
      <Screen title="This page could not be shown">
        <a href="/" className="link">
          Open the desk again
        </a>
      </Screen>
    </main>
  );
}
