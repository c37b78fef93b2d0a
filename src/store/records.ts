import type { FieldValues } from '../forms/fields';
import type { Form } from '../forms/form';
import type { Source } from '../forms/source';

export const deliveryStates = ['pending', 'delivered', 'unconfirmed', 'failed'] as const;
export type DeliveryState = (typeof deliveryStates)[number];

export const leadKinds = ['lead', 'application', 'subscription', 'registration'] as const;
export type LeadKind = (typeof leadKinds)[number];

export const kindOfForm = ({ kind }: Form): LeadKind => (kind === 'sales' ? 'lead' : kind);

export type HoldReason = 'trap' | 'link-markup' | 'repeated-text' | 'flood';

/** A record of the consent text that a person was shown. */
export interface Consent {
  /** `box`: the person ticked a checkbox. `notice`: the form showed a notice and had no checkbox. */
  method: 'box' | 'notice';
  wording: string;
  policyDate: string;
  at: string;
  /** The wording or date came from the sender's page, and differed from what was published when the lead arrived. */
  reported?: boolean;
}

export interface Lead {
  id: string;
  form: string;
  formType: string;
  kind: LeadKind;
  receivedAt: string;
  answeredAt: string | null;
  held: boolean;
  /** Set only while the lead is held. */
  heldReason?: HoldReason;
  fields: FieldValues;
  /** `corrects` is the id of the lead that this one is an edited retry of. Only intake sets it. */
  source: Source & {
    corrects?: string;
    /** The language of the page that the form was on, unless that is English. */
    language?: string;
    /** Where in the desk a test lead was sent from. It gets no owner, and is in no report. */
    test?: string;
  };
  consent: Consent;
  resume: { name: string; bytes: number } | null;
  /** Read only for the desk and for deliveries. */
  owner?: { id: string; name: string } | null;
  /** The form as its sender saw it. Absent for leads that arrived before form revisions were stored. */
  shown?: Form;
}

/** The record that a destination created for a lead. */
export interface RemoteRecord {
  id: string;
  url: string;
}

export interface Delivery {
  destination: string;
  state: DeliveryState;
  attempts: number;
  /** The destination's own message, which may contain personal data. Show it, but never log it. */
  lastError: string | null;
  updatedAt: string;
  record?: RemoteRecord;
}

/** What `leads export --format json` writes. */
export interface LeadRecord extends Lead {
  deliveries: Delivery[];
}

export const outcomes = ['open', 'qualified', 'won', 'lost', 'spam'] as const;
export type Outcome = (typeof outcomes)[number];

/** A lead with the team's work on it, as the desk shows it. */
export interface InboxLead extends LeadRecord {
  owner: { id: string; name: string } | null;
  /** The name of whoever marked the lead as answered. Null if they used the shared token. */
  answeredBy: string | null;
  outcome: Outcome;
  releasedAt: string | null;
  mailDomain: string;
  mailbox: MailboxKind;
  /** How many others at the same company have written. It depends on who asks, so only the desk's API sets it. */
  colleagueCount?: number;
}

export type MailboxKind = 'company' | 'free' | 'throwaway';

/** Who did something to a lead. `site` is the server itself, and `crm` is a change that was read back from the CRM. */
export type LeadActor = { via: 'person'; id: string } | { via: 'token' | 'command' | 'site' | 'crm'; id?: undefined };

/** Why the site chose an owner: they had this `person` or this `company` last, a `rule` names them, or it is their `turn`. */
export type AssignReason = 'person' | 'company' | 'rule' | 'turn';

/** What a lead's timeline records. The comments say what an event's `detail` and its colleague are. */
export const leadActions = [
  // The new owner, or nobody. An `AssignReason`, if the site chose.
  'assigned',
  'released',
  // The destination's name.
  'resent',
  'marked-delivered',
  'answered',
  'reopened',
  // The new outcome.
  'outcome',
  // A notice about the lead was sent to the colleague or, without one, to `detail`: `mailbox` or a chat's destination.
  'told',
  'reminded',
  'escalated',
  // The same, but the notice was refused for good.
  'not-told',
] as const;
export type LeadAction = (typeof leadActions)[number];

export interface NewLead extends Lead {
  submissionId: string | null;
  /** Equal for submissions with the same form, fields and file. */
  contentHash: string;
  /** Sent from a page without scripts, where the submission id is missing, or changes after Back or a reload. */
  plain?: boolean;
  textHash?: string;
  resumeContent?: Buffer;
}

export type DuplicateKey = Pick<NewLead, 'id' | 'contentHash' | 'submissionId' | 'receivedAt'>;

export interface Route {
  leadId: string;
  destination: string;
}

export type DeliveryStatus = DeliveryState | 'never-sent';
