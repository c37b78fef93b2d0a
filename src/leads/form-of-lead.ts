import type { Shared } from '../content/content';
import { type Form, formShownTo } from '../forms/form';
import type { Lead } from '../store/records';

/** The form that a lead came from, if it is known. It only supplies labels and the mailing list. */
export const formOf = (lead: Lead, { forms }: Shared): Form | undefined => formShownTo(lead, forms);
