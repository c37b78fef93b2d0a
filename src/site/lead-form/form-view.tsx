import type { ComponentProps, ReactNode } from 'react';
import type { SalesForms } from '../../content/kinds/sales-forms';
import type { FormWords, Words } from '../../content/kinds/words';
import type { FieldErrors, FieldValues } from '../../forms/fields';
import { type Form, fieldsOf, takesResume } from '../../forms/form';
import type { OtherLanguage } from '../ui/language-mark';
import { ConsentBox, PrivacyNotice } from './consent';
import { Field } from './field';
import { type Notice, ResultNotice } from './result';

interface EventOffer {
  title: string;
  when: string;
  place?: string;
  /** Set once it is over: says so, and whether there is a recording. */
  note?: string;
  /** It is over and has no recording, so the form is not shown. */
  isClosed?: boolean;
  words: Pick<Words['events'], 'tooLate' | 'hereIsRecording' | 'watch'>;
}

export const EventHeading = ({ title, when, place, note }: EventOffer) => (
  <p className="mb-5 border-l-2 border-accent pl-4 text-base text-muted">
    <b className="block text-fg">{title}</b> {[when, !note && place].filter(Boolean).join(' · ')}
    {note && <span className="mt-1 block text-fg">{` ${note}`}</span>}
  </p>
);

/** A form's definition, with the site data that is needed to render it. */
export interface FormSetup {
  form: Form;
  /** The public details of the download or event that submitting the form unlocks. */
  offer?: { downloadLabel?: string; event?: EventOffer };
  words: FormWords;
  /** The words of the panel that follows a sales form. */
  nextStep?: SalesForms['nextStep'];
  /** The text that screen readers announce after a link that opens a new tab. */
  newTab: string;
  policy: { href: string; date: string; language?: OtherLanguage };
  /** Set if the form's `resource` is in another language than the page. */
  resourceLanguage?: OtherLanguage;
  /** The email address to offer if the form cannot be sent. */
  mailbox: string;
}

interface FormViewProps extends Omit<ComponentProps<'form'>, 'children'> {
  setup: FormSetup;
  /** Sent as hidden fields. */
  hiddenValues: Partial<Record<string, string>>;
  /** The initial values: those posted without JavaScript, or those preset by the page. */
  initial?: { values?: FieldValues; consent?: boolean };
  /** The current values, used for character counts. They are known only after hydration. */
  currentValues?: FieldValues;
  errors?: FieldErrors;
  notice?: Notice;
  /** Shown in place of the fields and the notice. */
  panel?: ReactNode;
  /** Shown before the fields. */
  above?: ReactNode;
  sending?: boolean;
  /** The button looks disabled but stays clickable, so that a click can show what is missing. */
  looksDisabled?: boolean;
  progress?: number;
}

/** A form's markup, which is the same with and without JavaScript. */
export function FormView(props: FormViewProps) {
  const {
    setup,
    hiddenValues,
    initial,
    currentValues,
    errors = {},
    notice,
    panel,
    above,
    sending,
    looksDisabled,
    progress,
    ...element
  } = props;
  const { form, words, policy, offer } = setup;
  const isUpload = takesResume(form);
  const oneLine = form.fields.length === 1 && !form.consentBox;
  const wide = ['name', 'message', 'resume', 'position'];
  const hidden = {
    form: form.id,
    formRevision: form.revision,
    consentWording: form.consentWording,
    policyDate: policy.date,
    ...hiddenValues,
  };
  return (
    <form
      method="post"
      action="/api/leads"
      encType={isUpload ? 'multipart/form-data' : undefined}
      className="@container"
      {...element}
    >
      {Object.entries(hidden).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <input name="leaveEmpty" hidden tabIndex={-1} autoComplete="off" aria-label={words.trap} />
      {offer?.event && <EventHeading {...offer.event} />}
      {above}
      <div
        hidden={Boolean(panel)}
        className={oneLine ? 'grid items-start gap-3 @sm:grid-cols-[1fr_auto]' : 'grid gap-5'}
      >
        <fieldset disabled={sending} className={oneLine ? '' : 'grid gap-4 @sm:grid-cols-2'}>
          {fieldsOf(form, words.labels).map((field) => (
            <Field
              key={field.name}
              field={field}
              words={words}
              initialValue={initial?.values?.[field.name]}
              length={(currentValues ?? initial?.values)?.[field.name]?.length}
              error={errors[field.name]}
              className={
                wide.includes(field.name) || field.control.startsWith('checkbox') ? 'col-span-full' : undefined
              }
            />
          ))}
          {form.consentBox && <ConsentBox setup={setup} ticked={initial?.consent} error={errors.consent} />}
        </fieldset>
        <button
          type="submit"
          aria-disabled={sending || looksDisabled || undefined}
          className={oneLine ? 'button min-h-11.5 @sm:mt-[1.706rem]' : 'button'}
        >
          {sending ? (form.sending ?? words.sending) : form.submit}
        </button>
      </div>
      {sending && isUpload && <progress aria-label={words.uploading} value={progress} className="mt-3 block w-full" />}
      <ResultNotice setup={setup} notice={notice} panel={panel} />
      {!form.consentBox && !panel && <PrivacyNotice setup={setup} />}
    </form>
  );
}
