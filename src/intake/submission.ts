import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Shared } from '../content/content';
import { isReservedName } from '../content/kinds/forms';
import { formIn, wordsIn } from '../content/languages/languages';
import type { Destination } from '../delivery/destination';
import { type Form, takesResume } from '../forms/form';
import { type Checked, checkSubmission } from '../forms/rules';
import type { Source } from '../forms/source';
import type { NewLead } from '../store/records';
import { kindOfForm } from '../store/records';
import { timestamp } from '../store/schema';
import { consentOf } from './consent';
import { resumeContentError, type Upload } from './resume';

/** What a visitor sent, before validation. */
interface Submission {
  form: Form;
  input: Record<string, unknown>;
  source: Source;
  /** Undefined for English. */
  language?: string;
  resume?: Upload;
  /** True if a browser posted the form without JavaScript. */
  plain?: boolean;
}

interface ValidationResult extends Checked {
  submissionId?: string;
  /** Present only when the submission is valid. */
  lead?: NewLead;
}

const uuid = z.guid().toLowerCase();

/**
 * Whether to tell the visitor to expect a confirmation mail. This ignores the address, so that the response does not
 * reveal who has already subscribed.
 */
export const asksToConfirm = (form: Form, destinations: Destination[]) =>
  Boolean(form.list) && destinations.some(({ visitorMailsPerHour }) => visitorMailsPerHour);

/** Whether the form took all that was sent, and lacked nothing. */
export function fitsForm(input: Submission['input'], { values, errors }: Checked): boolean {
  const isTaken = (name: string) => !input[name] || name in values || isReservedName(name);
  return Object.keys(errors).length === 0 && Object.keys(input).every(isTaken);
}

export async function validateSubmission(submission: Submission, shared: Shared): Promise<ValidationResult> {
  const { form, input, source, language } = submission;
  const [translatedForm, labels] = [formIn(shared, form, language), wordsIn(shared, language).forms];
  const resume = takesResume(form) ? submission.resume : undefined;
  const { values, errors } = checkSubmission(translatedForm, labels, input, resume);

  const contentError = resume && !errors.resume && (await resumeContentError(resume, labels.errors));
  if (contentError) errors.resume = contentError;
  const submissionId = input.submissionId ? uuid.safeParse(input.submissionId).data : undefined;
  if (input.submissionId && !submissionId) errors.submissionId = 'submissionId must be a UUID, or left out.';
  if (Object.keys(errors).length) return { values, errors, submissionId };

  const receivedAt = timestamp();
  const held = typeof input.leaveEmpty === 'string' ? input.leaveEmpty.trim() !== '' : Boolean(input.leaveEmpty);
  // The topic carries any figures or scenario attached to the form, so a retry with a new topic is not a duplicate.
  const attached = submissionId && source.topic ? [source.topic] : [];
  // `held` (the honeypot field) is hashed too, so that a clean lead is never dropped as a duplicate of a held one.
  const contentHash = createHash('sha256')
    .update(JSON.stringify([form.id, values, held, resume?.name, ...attached]))
    .update(resume?.content ?? '')
    .digest('base64url');

  const lead: NewLead = {
    id: randomUUID(),
    form: form.id,
    formType: form.formType,
    shown: form,
    kind: kindOfForm(form),
    receivedAt,
    answeredAt: null,
    held,
    fields: values,
    source: { ...source, ...(language && { language }) },
    consent: consentOf(translatedForm, shared.vendor.legal.privacyUpdated, input, receivedAt),
    resume: resume ? { name: resume.name, bytes: resume.size } : null,
    resumeContent: resume?.content,
    submissionId: submissionId ?? null,
    // `plain` allows for a visitor who goes Back and resubmits. Our pages always send one of these two fields, so a
    // request with neither comes from a program.
    plain: Boolean(submission.plain && (submissionId || input.formRevision)),
    contentHash,
  };
  return { values, errors, submissionId, lead };
}
