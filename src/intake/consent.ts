import { z } from 'zod';
import type { Form } from '../forms/form';
import type { Consent } from '../store/records';

const wording = z
  .string()
  .max(1000)
  .regex(/^[^\p{Cc}\p{Cs}]+$/u)
  .optional();
const date = z.iso.date().optional();

/** Records the consent wording that the form says it showed, because its page may predate the last publish. */
export function consentOf(form: Form, policyDate: string, input: Record<string, unknown>, at: string): Consent {
  const shown = {
    wording: wording.safeParse(input.consentWording).data ?? form.consentWording,
    policyDate: date.safeParse(input.policyDate).data ?? policyDate,
  };
  const differs = shown.wording !== form.consentWording || shown.policyDate !== policyDate;
  return { method: form.consentBox ? 'box' : 'notice', ...shown, at, ...(differs && { reported: true }) };
}
