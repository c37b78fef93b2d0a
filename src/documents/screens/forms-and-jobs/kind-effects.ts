import type { FormKind } from '../../../forms/form';

/** Help text that explains what happens to the submissions of each kind of form. */
export const kindEffects: Record<FormKind, string> = {
  sales: 'Sales see it, and the 24-hour clock runs until they answer.',
  registration: 'Marketers and sales see it. No reply is promised, so no clock runs.',
  application: 'Only recruiters and admins see it. It may take a resume.',
  subscription: 'It adds the address to a mailing list, which marketers see.',
};
