import { type FormEvent, useState } from 'react';
import { wordsIn } from '../../../content/languages/languages';
import { bookingLink } from '../../../forms/booking';
import type { FieldErrors } from '../../../forms/fields';
import type { Form } from '../../../forms/form';
import { offersSomething, unlockedBy } from '../../../forms/offer';
import { checkSubmission } from '../../../forms/rules';
import { acknowledgement } from '../../../intake/acknowledgement';
import { readFieldValues } from '../../../site/lead-form/drafts';
import { FormView } from '../../../site/lead-form/form-view';
import { useFormSetup } from '../../../site/lead-form/lead-form';
import { ThankYouPanel } from '../../../site/lead-form/result';
import { SentSalesForm } from '../../../site/lead-form/sent-sales-form';
import { kindOfForm } from '../../../store/records';
import { useEditorSite, usePreviewData } from '../site';

export const stages = { form: 'The form', sent: 'After sending', mail: 'The mail' };
export type Stage = keyof typeof stages;

const unlockedFor = (form: Form) => (offersSomething(form) ? unlockedBy(form, 'example') : undefined);

/** A preview of the form that can be filled in and runs the real validation, but sends nothing. */
function TrialForm({ form, sent, onStage }: { form: Form; sent: boolean; onStage(stage: Stage): void }) {
  const setup = useFormSetup(form.id);
  const [errors, setErrors] = useState<FieldErrors>({});
  const unlocked = unlockedFor(form);
  const bookingUrl = bookingLink([useEditorSite().shared.vendor.bookingUrl]);

  function submit({ currentTarget }: FormEvent<HTMLFormElement>) {
    const data = new FormData(currentTarget);
    const input = { ...readFieldValues(form, data), consent: data.get('consent') };
    const { errors } = checkSubmission(form, setup.words, input, (data.get('resume') as File | null) ?? undefined);
    setErrors(errors);
    if (Object.keys(errors).length === 0) onStage('sent');
  }

  if (sent && setup.nextStep)
    return (
      <>
        {!form.panel && (
          <p aria-hidden className="toast" style={{ position: 'static', width: 'auto', marginBottom: '2rem' }}>
            {form.success}
          </p>
        )}
        <SentSalesForm
          setup={setup}
          words={setup.nextStep}
          sent={{ unlocked, bookingUrl, email: 'buyer@example.com' }}
          onReopen={() => onStage('form')}
        />
      </>
    );
  if (sent && form.panel) return <ThankYouPanel setup={setup} text={form.success} unlocked={unlocked} unfocused />;
  return (
    <>
      <h2 className="mb-6 text-h3">{form.title}</h2>
      <FormView
        noValidate
        setup={setup}
        hiddenValues={{}}
        errors={sent ? {} : errors}
        notice={sent ? { kind: 'success', text: form.success, unlocked } : undefined}
        onSubmit={submit}
      />
    </>
  );
}

function Mail({ form }: { form: Form }) {
  const shared = { ...useEditorSite().shared, ...usePreviewData().documents };
  if (form.list && !form.download)
    return <p className="text-muted">A subscriber gets only the standard request to confirm their address.</p>;
  const lead = { form: form.id, kind: kindOfForm(form), shown: form, fields: {} };
  const { subject, paragraphs } = acknowledgement(lead, { ...shared, forms: {} }, shared.vendor.url, {
    unlocked: unlockedFor(form),
    event: form.event,
  });
  return (
    <>
      <h2 className="border-b border-line pb-4 text-h4">{subject}</h2>
      <p className="mt-4 text-base" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {[wordsIn(shared).mail.hello, ...paragraphs].filter(Boolean).join('\n\n')}
      </p>
    </>
  );
}

/**
 * Inline styles are used here because the iframe has the site's stylesheet, which holds only the site's own classes.
 */
export function FormPreview({ form, stage, onStage }: { form: Form; stage: Stage; onStage(stage: Stage): void }) {
  return (
    <div className="card tone-white p-5 sm:p-8" style={{ width: 'min(36rem, 100% - 2rem)', margin: '2rem auto' }}>
      {stage === 'mail' ? <Mail form={form} /> : <TrialForm form={form} sent={stage === 'sent'} onStage={onStage} />}
    </div>
  );
}
