import { z } from 'zod';
import { get, httpError, post } from '../desk/procedure';
import { dayMs, timestamp } from '../store/schema';
import { countLeadsBefore } from './queries/purge';
import { retentionDaysOf, setRetentionDays } from './retention-period';

export const retentionApi = {
  get: get('/retention', 'privacy').handler(async ({ context: { store, settings, site } }) => {
    const policyDays = site.shared().vendor.legal.retentionDays;
    return {
      days: (await retentionDaysOf(store.db, settings)) ?? null,
      isFixed: settings.retentionDays !== undefined,
      policyDays,
      /** The most that the policy's period could delete now. */
      older: await countLeadsBefore(store.db, timestamp(-Math.min(policyDays, 36_500) * dayMs)),
    };
  }),

  set: post('/retention', 'privacy', { changes: ['/retention', '/editor/launch', '/today/tasks'] })
    .input(z.object({ days: z.int('give a whole number of days').min(0).max(36_500) }))
    .handler(async ({ context: { store, settings, site, actor }, input: { days } }) => {
      if (settings.retentionDays)
        throw httpError(409, 'The period is set on the server, so it cannot be changed here.');
      if (days && days !== site.shared().vendor.legal.retentionDays)
        throw httpError(409, 'The privacy policy now states another period, so nothing was changed. Look again.');
      await setRetentionDays(store.db, actor, days);
      return {};
    }),
};
