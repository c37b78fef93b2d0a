import { type Role, rightsOf } from '../desk/roles';
import { mailboxKindOf, mailDomainOf } from '../leads/mail-domain';
import { emailKey } from '../store/keys';
import type { AssignReason, Lead, LeadKind } from '../store/records';
import type { User } from '../team/queries/users';
import { countryOf } from './countries';
import type { RoutingSettings } from './settings';

/** Who takes each kind in turn. Sign-ups and registrations expect no reply, so they get no owner. */
export const takenBy: Partial<Record<LeadKind, Role>> = { lead: 'sales', application: 'recruiter' };

/** What an earlier lead of the same kind can share with a new one. */
export interface Link {
  column: 'id' | 'email_key' | 'mail_domain';
  value: string;
  kind: LeadKind;
}

export const keyOf = ({ column, value, kind }: Link) => `${column} ${kind} ${value}`;

/** The ways to find a lead's earlier owner, the closest first. A correction may have another address. */
export function linksOf({ kind, fields: { email = '' }, source: { corrects } }: Lead): Link[] {
  const links: Link[] = corrects ? [{ column: 'id', value: corrects, kind }] : [];
  if (!email) return links;
  links.push({ column: 'email_key', value: emailKey(email), kind });
  const domain = mailDomainOf(email);
  if (kind === 'lead' && mailboxKindOf(domain) === 'company')
    links.push({ column: 'mail_domain', value: domain, kind });
  return links;
}

function matches({ by, value }: RoutingSettings['rules'][number], { kind, form, fields }: Lead): boolean {
  if (kind !== 'lead') return false;
  if (by === 'form') return value === form;
  const domain = mailDomainOf(fields.email);
  if (by === 'country') return value === countryOf(fields.country, domain);
  return value.split(', ').some((each) => `.${domain}`.endsWith(`.${each}`));
}

export interface Assignment {
  leadId: string;
  owner: User;
  reason: AssignReason;
}

/**
 * Chooses an owner for each lead that can have one. `present` is the people who are not away, with the next in turn
 * first, and `earlierOwners` has user ids by `keyOf`.
 */
export function chooseOwners(
  leads: Lead[],
  present: User[],
  rules: RoutingSettings['rules'],
  earlierOwners: Map<string, string>,
): Assignment[] {
  const inTurn = new Set(present);
  const works = new Map(present.map((user) => [user, rightsOf(user.roles).works]));
  const owners = new Map(earlierOwners);

  return leads.flatMap((lead) => {
    const links = linksOf(lead);
    const candidates: [string | undefined, AssignReason][] = [
      ...links.map((link): [string | undefined, AssignReason] => [
        owners.get(keyOf(link)),
        link.column === 'mail_domain' ? 'company' : 'person',
      ]),
      ...rules.filter((rule) => matches(rule, lead)).map(({ owner }): [string, AssignReason] => [owner, 'rule']),
      [[...inTurn].find(({ roles }) => roles.some((role) => role === takenBy[lead.kind]))?.id, 'turn'],
    ];
    for (const [id, reason] of candidates) {
      const owner = present.find((user) => user.id === id && works.get(user)?.includes(lead.kind));
      if (!owner) continue;
      if (reason === 'turn' && inTurn.delete(owner)) inTurn.add(owner);
      // Leads that arrive together are not yet in the store for each other to find.
      for (const link of [...links, { column: 'id', value: lead.id, kind: lead.kind } as const])
        owners.set(keyOf(link), owner.id);
      return { leadId: lead.id, owner, reason };
    }
    return [];
  });
}
