import type { Vendor } from '../../content/kinds/vendor';
import type { Mailbox, MailSettings } from '../../settings/mail';
import { emailKey } from '../../store/keys';
import type { Db } from '../../store/schema';
import { listUsers } from '../../team/queries/users';

/** The recipients of a job application. Sales may not see resumes, so the sales mailbox is never the fallback. */
export async function careersRecipients(db: Db, mail: MailSettings, vendor: Vendor): Promise<Mailbox[]> {
  if (mail.careers) return mail.careers;
  const recruiters = (await listUsers(db)).filter(({ roles }) => roles.includes('recruiter'));
  if (recruiters.length) return recruiters.map(({ email }) => ({ name: '', address: email }));

  const salesAddresses = [vendor.email.sales, ...mail.sales.map(({ address }) => address)].map(emailKey);
  return salesAddresses.includes(emailKey(vendor.email.careers)) ? [] : [{ name: '', address: vendor.email.careers }];
}
