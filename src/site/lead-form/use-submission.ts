import { useEffect, useRef, useState } from 'react';
import type { FieldErrors, FieldValues } from '../../forms/fields';
import { checkSubmission, summarise, waitText } from '../../forms/rules';
import { hideToast, showToast } from '../ui/toast';
import { reportLeadStored } from '../visit/lead-event';
import { cooldownLeft, startCooldown } from './cooldown';
import { recordLead } from './counted-leads';
import { readFieldValues, rememberSender, saveDraft } from './drafts';
import type { FormSetup } from './form-view';
import { keepLinks } from './kept-links';
import { type Notice, successText } from './result';
import { type Stored, sendLead } from './send';
import { endSubmission, submissionIdOf } from './submission-id';

/** The state of a submission. The notice is derived from it on each render. */
type Stage =
  | { name: 'idle' }
  | { name: 'refused' }
  | { name: 'waiting'; element: HTMLFormElement; until: number; seconds: number }
  | { name: 'sending'; retrying?: boolean }
  | { name: 'stored'; topic: string | null; values: FieldValues; reply: Stored }
  | { name: 'failed'; text: string };

/** A delayed submission waits this long after the last keystroke, so that it never sends a half-typed message. */
const typingPauseMs = 5000;

/** The topic set by the button that opened the enclosing dialog, such as the calculator's figures. */
export const dialogTopicOf = (within: Element) =>
  new URLSearchParams(within.closest('dialog')?.dataset.source).get('topic');

/** Manages a form's submission: validation, rate-limit waits, sending, and the resulting notice. */
export function useSubmission(setup: FormSetup, dialogTopic: string | null) {
  const { form, words } = setup;
  const [stage, setStage] = useState<Stage>({ name: 'idle' });
  const [{ errors, summary }, setValidation] = useState({ errors: {} as FieldErrors, summary: '' });
  const [secondsLeft, setSecondsLeft] = useState(0);
  const [progress, setProgress] = useState(0);
  const inFlight = useRef(false);
  const typingUntil = useRef(0);

  function validate(data: FormData) {
    const resume = data.get('resume');
    const input = { ...readFieldValues(form, data), consent: data.get('consent') };
    return checkSubmission(form, words, input, resume instanceof File ? resume : undefined);
  }

  function showErrors(data: FormData, errors: FieldErrors) {
    const summary = summarise(form, words, { values: validate(data).values, errors });
    setValidation({ errors, summary });
    return summary;
  }

  function failValidation(data: FormData, errors: FieldErrors) {
    showToast(showErrors(data, errors), 'failure');
    setStage({ name: 'refused' });
  }

  function wait(element: HTMLFormElement, seconds: number) {
    setSecondsLeft(seconds);
    setStage({ name: 'waiting', element, seconds, until: Date.now() + seconds * 1000 });
  }

  async function submit(element: HTMLFormElement) {
    if (inFlight.current) return;
    const data = new FormData(element);
    const validated = validate(data);
    // The second click of a double click can arrive after the first has submitted and cleared the form.
    if (noticeOf()?.kind === 'success' && Object.keys(validated.values).length === 0) return;
    if (Object.keys(validated.errors).length) return failValidation(data, validated.errors);
    hideToast();
    showErrors(data, {});
    if (cooldownLeft()) return wait(element, cooldownLeft());

    const topic = dialogTopicOf(element);
    const id = submissionIdOf(setup, validated.values);
    data.set('submissionId', id);
    // The fields are about to be disabled, which would drop focus.
    if (element.contains(document.activeElement)) element.querySelector<HTMLElement>('[type=submit]')?.focus();
    inFlight.current = true;
    setStage({ name: 'sending' });
    setProgress(0);
    const onRetry = () => setStage({ name: 'sending', retrying: true });
    const result = await sendLead(data, { onProgress: setProgress, onRetry });
    inFlight.current = false;

    if (result.kind === 'stored') {
      if (recordLead(setup, validated.values, id)) reportLeadStored(form);
      startCooldown();
      endSubmission(form);
      saveDraft(element);
      rememberSender(form, validated.values);
      keepLinks(form, result.reply);
      element.reset();
      setStage({ name: 'stored', topic, values: validated.values, reply: result.reply });
      const isInPanel = setup.nextStep && form.panel && element.isConnected;
      if (!isInPanel) showToast(successText(setup, result.reply), 'success');
    } else if (result.kind === 'refused') {
      failValidation(data, result.errors);
    } else if (result.kind === 'file-changed') {
      // Clear the input, or picking the same file again would have no effect.
      (element.elements.namedItem('resume') as HTMLInputElement).value = '';
      failValidation(data, { resume: words.errors.resumeChanged });
    } else if (result.kind === 'over-cap') {
      wait(element, result.seconds);
    } else {
      const text = (result.kind === 'failed' && form.refused) || form.failure;
      setStage({ name: 'failed', text });
      showToast(text, 'failure');
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the countdown restarts only when the stage changes
  useEffect(() => {
    if (stage.name !== 'waiting') return;
    const timer = setInterval(() => {
      const left = Math.ceil((Math.max(stage.until, typingUntil.current) - Date.now()) / 1000);
      if (left > 0) setSecondsLeft(left);
      else submit(stage.element);
    }, 250);
    // Until the wait ends the lead exists only in this page, so warn before the visitor leaves.
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      clearInterval(timer);
      removeEventListener('beforeunload', warn);
    };
  }, [stage]);

  /** Updates the errors as a field changes. `immediately` also validates a field that has no error yet. */
  function revalidate(data: FormData, name: string, immediately: boolean) {
    if (stage.name === 'stored') setStage({ name: 'idle' });
    if (stage.name === 'waiting') typingUntil.current = Date.now() + typingPauseMs;
    if (!errors[name] && !immediately) return;
    const entries = Object.entries({ ...errors, [name]: validate(data).errors[name] }).filter(([, error]) => error);
    if (showErrors(data, Object.fromEntries(entries)) !== summary || entries.length === 0) hideToast();
    if (stage.name === 'refused' && entries.length === 0) setStage({ name: 'idle' });
  }

  function noticeOf(): Notice | undefined {
    // Hide the success notice once the topic changes, since the new topic was not sent, unless it has unlocked links.
    if (stage.name === 'stored' && (stage.topic === dialogTopic || stage.reply.unlocked))
      return { kind: 'success', text: successText(setup, stage.reply), unlocked: stage.reply.unlocked };
    if (stage.name === 'refused') return { kind: 'failure', text: summary };
    if (stage.name === 'failed') return { kind: 'failure', text: stage.text, offerMail: true };
    if (stage.name === 'sending' && stage.retrying) return { kind: 'waiting', text: words.retrying };
    if (stage.name !== 'waiting') return;
    const waitMessage = (seconds: number) => `${waitText(words, seconds)} ${words.sendsItself}`;
    return { kind: 'waiting', text: waitMessage(secondsLeft), spoken: waitMessage(stage.seconds) };
  }

  function dismiss() {
    hideToast();
    setStage({ name: 'idle' });
  }

  return { stage, errors, notice: noticeOf(), progress, submit, revalidate, dismiss };
}
