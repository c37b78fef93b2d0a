import type { Shared } from '../content/content';
import { type Form, formShownTo } from '../forms/form';
import type { Lead } from '../store/records';

/** The form that a lead came from. It gives only words and the mailing list, so a lead can do without it. */
export const formOf = (lead: Lead, { forms }: Shared): Form | undefined => formShownTo(lead, forms);
