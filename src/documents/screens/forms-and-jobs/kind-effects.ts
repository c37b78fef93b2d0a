import type { FormKind } from '../../../forms/form';

/** What each kind of form leads to, for the person who chooses one. */
export const kindEffects: Record<FormKind, string> = {
  sales: 'Sales see it, and the 24-hour clock runs until they answer.',
  registration: 'Marketers and sales see it. No reply is promised, so no clock runs.',
  application: 'Only recruiters and admins see it. It may take a resume.',
  subscription: 'It adds the address to a mailing list, which marketers see.',
};
