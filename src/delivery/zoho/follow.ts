import type { Lead } from '../../store/records';
import type { ConnectOptions, Journal } from '../destination';
import { followCrmRecord } from '../queries/crm-records';
import { sampleNewRecord } from '../read-back/schedule';
import { progressSchema } from './send';
import { statusName } from './states';

/**
 * Has a sent lead read back from now on. Nobody waits on a sign-up, and what sales does to an applicant's record is not
 * a recruiter's answer, so those are left out.
 */
export async function follow(db: ConnectOptions['db'], lead: Lead, journal?: Journal): Promise<void> {
  if (lead.kind !== 'lead' && lead.kind !== 'registration') return;
  const progress = progressSchema.safeParse((await journal?.read())?.progress).data;
  if (!progress) return;
  const { id, module, isReturning, statusBefore, contactId = module === 'Contacts' ? id : null } = progress;
  await followCrmRecord(db(), lead, {
    record_id: contactId ? null : id,
    contact_id: contactId,
    is_returning: isReturning ? 1 : 0,
    state: statusBefore === undefined ? null : statusName(statusBefore),
  });
  if (!isReturning) await sampleNewRecord(db());
}
