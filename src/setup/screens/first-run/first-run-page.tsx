import { Suspense, useEffect } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { screens } from '../../../desk/screens';
import { useAction } from '../../../desk/ui/action';
import { api, queryClient, refetchChanged, useApi } from '../../../desk/ui/api';
import { Brand } from '../../../desk/ui/brand';
import { onDemand } from '../../../desk/ui/on-demand';
import { useSession } from '../../../desk/ui/session';
import { Loading, ScreenLoading } from '../../../desk/ui/states';
import { Kolam } from '../../../site/art/kolam';
import { Icon } from '../../../site/ui/icon';
import type { StepName } from '../../first-run/progress';
import { AdminStep } from './admin-step';
import { type FirstRun, StepContext, stepLabels, stepOrder } from './step';
import { TeamStep } from './team-step';
import { TestStep } from './test-step';

const steps = {
  admin: AdminStep,
  company: onDemand(() => import('./company-step')),
  connections: onDemand(() => import('./connections-step')),
  team: TeamStep,
  test: TestStep,
};

export default function FirstRunPage() {
  // These two steps become done while they are open, by no action that says so.
  const isWatched = ['connections', 'test'].includes(useSearchParams()[0].get('step') ?? '');
  const { data, error } = useApi(api.firstRun.get, {}, isWatched ? 2000 : undefined);
  return data ? <Steps run={data} /> : <ScreenLoading error={error} />;
}

function Steps({ run }: { run: FirstRun }) {
  const { vendor, opensOnSetUp } = useSession();
  const [query, setQuery] = useSearchParams();
  const navigate = useNavigate();
  const { change } = useAction();
  const asked = stepOrder.find((name) => name === query.get('step'));
  const step = asked ?? run.step;

  // The step is kept in the address for Back and Reload, and on the server for another device.
  useEffect(() => {
    if (asked) api.firstRun.reach.call({ step: asked }).then(refetchChanged, () => {});
    else setQuery((others) => ({ ...Object.fromEntries(others), step }), { replace: true });
  }, [asked, step, setQuery]);

  const end = () =>
    change(async () => {
      await api.firstRun.end.call();
      await queryClient.invalidateQueries({ queryKey: api.session.key() });
      await navigate(screens.today.path);
    });
  const goTo = (name: StepName) => setQuery({ step: name });
  const following = stepOrder[stepOrder.indexOf(step) + 1];
  const Current = steps[step];

  return (
    <div className="min-h-dvh lg:grid lg:grid-cols-[19rem_minmax(0,1fr)]">
      <div className="tone-night">
        <div className="relative isolate grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-3 overflow-clip p-4 lg:sticky lg:top-0 lg:flex lg:h-dvh lg:flex-col lg:items-stretch lg:gap-9 lg:p-7">
          <Kolam
            seed={vendor}
            columns={7}
            rows={7}
            shape="diamond"
            weight={0.4}
            className="pointer-events-none absolute -right-44 -bottom-20 -z-10 w-88 text-line max-lg:hidden forced-colors:hidden"
          />
          <div className="min-w-0 overflow-clip">
            <Brand vendor={vendor} className="truncate" />
            <p className="mt-3 text-sm text-muted max-lg:hidden">Five short steps. Skip any, and come back later.</p>
          </div>
          <StepList current={step} done={run.done} />
          <button type="button" onClick={end} className="link min-h-10 text-left text-sm lg:mt-auto lg:self-start">
            {opensOnSetUp ? 'Skip the set-up' : 'Back to the desk'}
          </button>
        </div>
      </div>
      <div className="mx-auto w-full max-w-5xl px-4 pt-7 pb-16 md:px-10 lg:pt-14">
        <StepContext value={{ step, goTo, next: following ? () => goTo(following) : end }}>
          <Suspense key={step} fallback={<Loading />}>
            <Current run={run} />
          </Suspense>
        </StepContext>
      </div>
    </div>
  );
}

function StepList({ current, done }: { current: StepName; done: FirstRun['done'] }) {
  return (
    <nav aria-label="Set-up" className="max-lg:order-last max-lg:col-span-2">
      <ol className="flex justify-between gap-1 lg:-mx-3 lg:flex-col">
        {stepOrder.map((name, index) => (
          <li key={name} className="max-lg:grow">
            <Link
              to={`?step=${name}`}
              aria-current={name === current ? 'step' : undefined}
              className="tab min-h-11 justify-center gap-3 text-base lg:justify-start"
            >
              <span
                aria-hidden="true"
                className={`grid size-6 flex-none place-items-center rounded-full border text-xs ${done[name] ? 'border-safe text-safe' : 'border-current'}`}
              >
                {done[name] ? <Icon name="check" className="size-3.5" /> : index + 1}
              </span>
              <span className="max-md:sr-only">{stepLabels[name]}</span>
              {done[name] && <span className="sr-only"> (done)</span>}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
