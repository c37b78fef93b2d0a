import { useLayoutEffect, useRef, useState } from 'react';
import type { FieldValues } from '../../forms/fields';
import { fieldsOf } from '../../forms/form';
import type { Source } from '../../forms/source';
import { useHydrated } from '../ui/use-hydrated';
import { restoreDraft, saveDraft, typedIn } from './drafts';
import { type FormSetup, FormView } from './form-view';
import { ThankYouPanel } from './result';
import { attachedTo, useSubmission } from './use-submission';

/** The form's island. Its controls are uncontrolled, so they keep what was typed before hydration. */
export function LiveForm({ source, preset, ...setup }: FormSetup & { source: Source; preset?: FieldValues }) {
  const { form, words } = setup;
  const hydrated = useHydrated();
  const element = useRef<HTMLFormElement>(null);
  const [opening, setOpening] = useState({ attached: null as string | null });
  const { stage, errors, notice, progress, submit, recheck } = useSubmission(setup, opening.attached);
  const [{ typed, consented }, setEntries] = useState({ typed: {} as FieldValues, consented: false });

  function read(from: HTMLFormElement) {
    const data = new FormData(from);
    const typed = typedIn(form, data);
    setEntries({ typed, consented: data.has('consent') });
    return { data, typed };
  }

  function onInput(from: HTMLFormElement, { name, value, files }: HTMLInputElement) {
    const { data, typed } = read(from);
    const { maxLength = Infinity } = fieldsOf(form, words.labels).find((field) => field.name === name) ?? {};
    saveDraft(form, typed);
    recheck(data, name, value.length > maxLength || Boolean(files?.length));
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: this must run only on mount
  useLayoutEffect(() => {
    const from = element.current;
    const island = from?.parentElement;
    if (!from || !island) return;
    // `browser/islands.ts` sets this attribute before hydration, and React would not know to remove it.
    if (!hydrated) from.querySelector('[type=submit]')?.removeAttribute('aria-disabled');
    const opened = () => setOpening({ attached: attachedTo(island) });
    opened();
    island.addEventListener('shown', opened);
    return () => island.removeEventListener('shown', opened);
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: runs on each opening, to prefill details sent by another form
  useLayoutEffect(() => {
    const from = element.current;
    if (!from || from.querySelector('fieldset:disabled, [data-notice]')) return;
    restoreDraft(form, from);
    read(from);
  }, [opening]);

  useLayoutEffect(() => {
    const invalid = stage.name === 'refused' && element.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else if (element.current?.contains(document.activeElement))
      element.current.querySelector('[data-notice]')?.scrollIntoView({ block: 'nearest' });
  }, [stage]);

  if (form.panel && notice?.kind === 'success')
    return <ThankYouPanel setup={setup} text={notice.text} unlocked={notice.unlocked} />;
  return (
    <FormView
      ref={element}
      setup={setup}
      carried={source}
      sent={{ values: preset }}
      typed={typed}
      errors={errors}
      notice={notice}
      sending={stage.name === 'sending'}
      unready={stage.name === 'waiting' || (hydrated && form.consentBox && !consented)}
      progress={progress}
      noValidate={hydrated}
      onSubmit={(event) => {
        event.preventDefault();
        if (stage.name !== 'waiting') submit(event.currentTarget);
      }}
      onReset={() => setEntries({ typed: {}, consented: false })}
      onInput={({ currentTarget, target }) => onInput(currentTarget, target as HTMLInputElement)}
    />
  );
}
