import type { Lead } from '../store/records';

export const testPlacement = 'launch-check';

/** The test of a connection is not stored and has no page, so its link opens the Inbox. */
export const linkToLead = (deskUrl: string, { id, source }: Lead) =>
  source.placement === testPlacement ? `${deskUrl}/leads` : `${deskUrl}/leads/${id}`;
