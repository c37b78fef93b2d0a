import { useState } from 'react';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { ConfirmDialog } from '../../desk/ui/dialog';
import type { ValidationResult } from '../../documents/plan';
import type { Hideable } from '../finding';

export function requireNoFaults({ faults: [first] }: ValidationResult): void {
  if (first)
    throw new Error(`Nothing was changed. ${[first.title, first.place].filter(Boolean).join(' › ')}: ${first.message}`);
}

const consequences: Record<Hideable, string> = {
  samples:
    'Leaders with no name, certificates with no number, and the sample testimonials, case studies and jobs leave the site now. So do a page that was about them, and the links to it. Afterwards, reread the pages that showed them: a heading may still promise them.',
  articles:
    'Those that you have not confirmed leave the site now, with the links to them, and wait under Articles. If none is left, the blog leaves the menus.',
};

export function HideButton({ what }: { what: Hideable }) {
  const [isOpen, setOpen] = useState(false);
  async function run() {
    requireNoFaults(await api.setup.hide.call({ what }));
    return `The ${what} are hidden. You can show them again at the foot of this list.`;
  }
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className={rowButton}>
        Hide the {what}…
      </button>
      {isOpen && (
        <ConfirmDialog
          title={`Hide the ${what}?`}
          text={consequences[what]}
          labels={['Cancel', 'Hide them', 'Hiding…']}
          run={run}
          onClose={() => setOpen(false)}
        >
          <p>Nobody’s draft is lost or published, and you can undo this here.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function HiddenRow({ id, what, at }: Outputs['setup']['launchCheck']['hidden'][number]) {
  async function show() {
    const { kept, ...result } = await api.replace.undo.call({ id });
    requireNoFaults(result);
    const edited = kept.map(({ title }) => title).join(', ');
    return `The ${what} are on the site again.${edited && ` What was edited since stays, in: ${edited}.`}`;
  }
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-8 gap-y-2 px-4 py-3">
      <div>
        <p className="font-semibold">The {what} that came with the site are hidden</p>
        <p className="text-sm text-muted">Since {formatTime(at)}</p>
      </div>
      <Action run={show} busyLabel="Showing…">
        Show the {what} again
      </Action>
    </li>
  );
}
