import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldValues } from '../../forms/fields';
import { fieldsOf } from '../../forms/form';
import type { Source } from '../../forms/source';
import { useHydrated } from '../ui/use-hydrated';
import { endCooldown } from './cooldown';
import { detailsIn, readFieldValues, restoreDraft, saveDraft } from './drafts';
import { type FormSetup, FormView } from './form-view';
import { KeptLinks, useKeptLinks } from './kept-links';
import { presentPanel } from './present-panel';
import { hidePrivateLinks } from './private-links';
import { ThankYouPanel } from './result';
import { type Reopening, SentSalesForm } from './sent-sales-form';
import { startSubmission } from './submission-id';
import { dialogTopicOf, useSubmission } from './use-submission';

interface LiveFormProps extends FormSetup {
  source: Source;
  preset?: FieldValues;
  /** Where what is typed is kept. It differs between two copies of a form on one page. */
  draftKey: string;
}

/** The form's island. Its controls are uncontrolled, so they keep what was typed before hydration. */
export function LiveForm({ source, preset, draftKey, ...setup }: LiveFormProps) {
  const { form, words } = setup;
  const hydrated = useHydrated();
  const element = useRef<HTMLFormElement>(null);
  const [opening, setOpening] = useState({ topic: null as string | null });
  const { stage, errors, notice, progress, submit, revalidate, dismiss } = useSubmission(setup, opening.topic);
  const [{ currentValues, consented }, setEntries] = useState({ currentValues: {} as FieldValues, consented: false });
  const [kept, forgetKept] = useKeptLinks(setup);
  if (kept && stage.name === 'stored') forgetKept();
  useEffect(hidePrivateLinks, []);

  function read(formElement: HTMLFormElement) {
    const data = new FormData(formElement);
    const currentValues = readFieldValues(form, data);
    setEntries({ currentValues, consented: data.has('consent') });
    return { data, currentValues };
  }

  function onInput(formElement: HTMLFormElement, { name, value, files }: HTMLInputElement) {
    const { data, currentValues } = read(formElement);
    const { maxLength = Infinity } = fieldsOf(form, words.labels).find((field) => field.name === name) ?? {};
    saveDraft(formElement, currentValues);
    revalidate(data, name, value.length > maxLength || Boolean(files?.length));
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: this must run only on mount
  useLayoutEffect(() => {
    const formElement = element.current;
    const island = formElement?.parentElement;
    if (!formElement || !island) return;
    // `browser/plain-forms.ts` sets this attribute before hydration, and React would not know to remove it.
    if (!hydrated) formElement.querySelector('[type=submit]')?.removeAttribute('aria-disabled');
    const onShown = () => setOpening({ topic: dialogTopicOf(island) });
    onShown();
    island.addEventListener('shown', onShown);
    return () => island.removeEventListener('shown', onShown);
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: runs on each opening, to prefill details sent by another form
  useLayoutEffect(() => {
    const formElement = element.current;
    if (!formElement || formElement.querySelector('fieldset:disabled, [data-notice], [data-next-step]')) return;
    restoreDraft(form, formElement);
    read(formElement);
    // A dialog that is opened with another topic drops its panel, which had the focus.
    if (formElement.closest('dialog[open]') && document.activeElement === document.body)
      formElement.querySelector<HTMLElement>('.control')?.focus();
  }, [opening]);

  useLayoutEffect(() => {
    const invalid = stage.name === 'refused' && element.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else if (element.current?.contains(document.activeElement))
      element.current.querySelector('[data-notice]')?.scrollIntoView({ block: 'nearest' });
  }, [stage]);

  /** Brings the form back: with all that was sent for a correction, and only the contact details for a new message. */
  function reopen(reason: Reopening, values: FieldValues) {
    const formElement = element.current;
    if (!formElement) return;
    const isCorrection = reason === 'correct';
    flushSync(dismiss);
    // A correction that had to wait would be lost if the visitor left, and we would keep only the wrong address.
    if (isCorrection) endCooldown();
    else startSubmission(form);
    saveDraft(formElement, isCorrection ? values : detailsIn(values));
    restoreDraft(form, formElement);
    for (const box of formElement.querySelectorAll<HTMLInputElement>('[name=consent]')) box.checked = isCorrection;
    read(formElement);
    const message = !isCorrection && formElement.querySelector('textarea');
    (message || formElement.querySelector<HTMLElement>('[name=email]'))?.focus();
  }

  const panel = stage.name === 'stored' && notice && setup.nextStep && (
    <SentSalesForm
      ref={presentPanel}
      setup={setup}
      words={setup.nextStep}
      sent={{ ...stage.reply, email: stage.values.email }}
      onReopen={(reason) => reopen(reason, stage.values)}
    />
  );
  if (form.panel && notice?.kind === 'success' && !panel)
    return <ThankYouPanel setup={setup} text={notice.text} unlocked={notice.unlocked} />;
  return (
    <FormView
      ref={element}
      data-draft={draftKey}
      setup={setup}
      hiddenValues={source}
      initial={{ values: preset }}
      currentValues={currentValues}
      errors={errors}
      notice={notice}
      panel={panel}
      above={kept && <KeptLinks setup={setup} kept={kept} />}
      sending={stage.name === 'sending'}
      looksDisabled={stage.name === 'waiting' || (hydrated && form.consentBox && !consented)}
      progress={progress}
      noValidate={hydrated}
      onSubmit={(event) => {
        event.preventDefault();
        if (stage.name !== 'waiting') submit(event.currentTarget);
      }}
      onReset={() => setEntries({ currentValues: {}, consented: false })}
      onInput={({ currentTarget, target }) => onInput(currentTarget, target as HTMLInputElement)}
    />
  );
}
