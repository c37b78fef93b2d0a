import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Shared } from '../content/content';
import { formIn, languageOfPage, wordsIn } from '../content/languages/languages';
import type { Destination } from '../delivery/destination';
import { type Form, takesResume } from '../forms/form';
import { type Checked, checkSubmission } from '../forms/rules';
import type { Source } from '../forms/source';
import type { NewLead } from '../store/records';
import { kindOfForm } from '../store/records';
import { timestamp } from '../store/schema';
import { consentOf } from './consent';
import { resumeContentError, type Upload } from './resume';

/** What a visitor sent, before any rule has judged it. */
interface Submission {
  form: Form;
  input: Record<string, unknown>;
  source: Source;
  resume?: Upload;
  /** A browser posted it without scripts. */
  plain?: boolean;
}

interface Judged extends Checked {
  submissionId?: string;
  /** Present when nothing was refused. */
  lead?: NewLead;
}

const uuid = z.guid().toLowerCase();

/** The answer is the same for every address, so that it does not reveal who has subscribed. */
export const asksToConfirm = (form: Form, destinations: Destination[]) =>
  Boolean(form.list) && destinations.some(({ visitorMailsPerHour }) => visitorMailsPerHour);

export async function validateSubmission(submission: Submission, shared: Shared): Promise<Judged> {
  const { form, input, source } = submission;
  const language = languageOfPage(shared, source.page);
  const [worded, words] = [formIn(shared, form, language), wordsIn(shared, language).forms];
  const resume = takesResume(form) ? submission.resume : undefined;
  const { values, errors } = checkSubmission(worded, words, input, resume);

  const contentError = resume && !errors.resume && (await resumeContentError(resume, words.errors));
  if (contentError) errors.resume = contentError;
  const submissionId = input.submissionId ? uuid.safeParse(input.submissionId).data : undefined;
  if (input.submissionId && !submissionId) errors.submissionId = 'submissionId must be a UUID, or left out.';
  if (Object.keys(errors).length) return { values, errors, submissionId };

  const receivedAt = timestamp();
  const held = typeof input.leaveEmpty === 'string' ? input.leaveEmpty.trim() !== '' : Boolean(input.leaveEmpty);
  // A retry may attach other figures or another scenario, which travel as its topic.
  const attached = submissionId && source.topic ? [source.topic] : [];
  // The trap is part of the content, so that a held lead cannot swallow a clean one.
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
    consent: consentOf(worded, shared.vendor.legal.privacyUpdated, input, receivedAt),
    resume: resume ? { name: resume.name, bytes: resume.size } : null,
    resumeContent: resume?.content,
    submissionId: submissionId ?? null,
    // Our pages send one of these two. A program that sends neither has no Back button.
    plain: Boolean(submission.plain && (submissionId || input.formRevision)),
    contentHash,
  };
  return { values, errors, submissionId, lead };
}
