import { useEffect, useState } from 'react';
import type { Form } from '../../forms/form';
import { readStored, writeStored } from '../visit/storage';
import type { FormSetup } from './form-view';
import { FormLinks, successText } from './result';
import type { Stored } from './send';

// The links that a form gave are kept in the tab's session storage. An address would show them to history and analytics.

const keyOf = ({ id }: Form) => `links ${id}`;

export const keepLinks = (form: Form, { unlocked, bookingUrl, eventOver }: Stored) =>
  writeStored(keyOf(form), unlocked || bookingUrl ? JSON.stringify({ unlocked, bookingUrl, eventOver }) : '');

/** The event may have moved or ended since, so its links are asked for again. Without an answer the kept ones stand. */
async function refreshed(kept: Stored): Promise<Stored | undefined> {
  const address = kept.unlocked?.calendar?.replace('/event.ics?', '/links?');
  const reply = address && (await fetch(address).catch(() => {}));
  if (!reply || reply.status >= 500) return kept;
  return reply.ok ? reply.json().catch(() => kept) : undefined;
}

/** What this tab got for the form before the page was loaded, if that still applies. */
export function useKeptLinks({ form, offer }: FormSetup): [kept: Stored | undefined, forget: () => void] {
  const [kept, setKept] = useState<Stored>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: this must run only on mount
  useEffect(() => {
    const stored: Stored | null = JSON.parse(readStored(keyOf(form)) ?? 'null');
    if (!stored) return;
    setKept(stored);
    refreshed(stored).then(setKept);
  }, []);
  // Otherwise they belong to an earlier event of this form, or are waiting to be refreshed.
  const isCurrent = Boolean(kept?.eventOver) === Boolean(offer?.event?.note);
  const hasLinks = kept?.bookingUrl || Object.values({ ...kept?.unlocked }).some(Boolean);
  return [isCurrent && hasLinks ? kept : undefined, () => setKept(undefined)];
}

/** Stands above the empty form, which someone else can still send. */
export function KeptLinks({ setup, kept }: { setup: FormSetup; kept: Stored }) {
  return (
    <div data-kept className="mb-5 rounded-control bg-tint p-4 text-base">
      <p className="font-semibold">{successText(setup, kept)}</p>
      <FormLinks setup={setup} unlocked={kept.unlocked} />
      {kept.bookingUrl && setup.nextStep && (
        <a data-private href={kept.bookingUrl} target="_blank" rel="noreferrer" className="button mt-3 max-sm:w-full">
          {setup.nextStep.book}
          <span className="sr-only">{` ${setup.newTab}`}</span>
        </a>
      )}
    </div>
  );
}
