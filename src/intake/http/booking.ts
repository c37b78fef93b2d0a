import type { Context } from '../../app/context';
import { bookingLink, buyerIn } from '../../forms/booking';
import { findLead } from '../../leads/queries/read';
import { ownersOf } from '../../routing/queries/owners';
import { withinDeadline } from '../../store/deadline';

/** The thank-you page's address stays in a shared computer's history, so it soon stops telling who sent the form. */
const tokenLastsMs = 60 * 60_000;
const lookupTimeoutMs = 1500;

/**
 * The booking link for the thank-you page. It is the company's plain one if the token is missing or old, or the lead
 * cannot be read, as while it waits in the spool.
 */
export async function bookingLinkFor(token: unknown, { signedLinks, store, site }: Context) {
  const companyPage = site.shared().vendor.bookingUrl;

  async function forLead() {
    const link = await signedLinks.readLead(token);
    if (!link || Date.now() - link.issuedAt > tokenLastsMs) return;
    const [lead, owners] = await Promise.all([findLead(store.db, link.subject), ownersOf(store.db, [link.subject])]);
    return lead && bookingLink([owners.get(lead.id)?.bookingUrl, companyPage], buyerIn(lead.fields));
  }
  return (await withinDeadline(forLead(), lookupTimeoutMs).catch(() => {})) ?? bookingLink([companyPage]);
}
