import type { LeadAction, LeadActor } from './records';

/** Only the columns that our own queries use. better-auth reads and writes the others. */
export interface TeamTables {
  users: UserRow;
  sessions: { id: string; user_id: string; expires_at: string };
  /** Links each person to their identity at the company's sign-in service. */
  accounts: { id: string; user_id: string };
  /** Passkey challenges and company sign-ins that are in progress. */
  verifications: Record<'id' | 'identifier' | 'value' | 'expires_at' | 'created_at' | 'updated_at', string>;
  passkeys: { id: string; user_id: string; credential_id: string; name: string | null; created_at: string };
  sign_in_links: { token_hash: string; user_id: string; expires_at: string };
  /** Events refer to people and leads only by id, so an erasure need not change this table. */
  audit_events: {
    id: string;
    at: string;
    via: 'person' | 'token' | 'command';
    actor_id: string | null;
    action: string;
    user_id: string | null;
    lead_id: string | null;
    detail: string;
  };
  /** A lead's timeline, which is deleted with it. */
  lead_events: {
    lead_id: string;
    id: string;
    at: string;
    via: LeadActor['via'];
    actor_id: string | null;
    action: LeadAction;
    user_id: string | null;
    detail: string;
  };
  /** Notes are deleted with their lead. A note written with the shared token has no author. */
  notes: {
    id: string;
    lead_id: string;
    author_id: string | null;
    written_at: string;
    text: string;
    search_text: string;
  };
}

/** A removed user's row stays, so that their notes keep an author and a restore cannot give them access again. */
export interface UserRow {
  id: string;
  name: string;
  /** Normalised by `emailKey`. Erasing the user replaces the address with their id. */
  email: string;
  email_verified: 1;
  roles: string;
  /** Until this time they are away, and get no new leads. */
  back_at?: string | null;
  /** Their own booking page, which the leads that they own are offered. */
  booking_url?: string | null;
  /** Among those who take leads in turn, the lowest number is next. */
  last_turn?: number | null;
  removed_at: string | null;
  created_at: string;
  updated_at: string;
}
