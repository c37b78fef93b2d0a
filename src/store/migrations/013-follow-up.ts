import type { Engine } from '../store';

/** PostgreSQL's planner keeps sample values of each column, where an erasure cannot reach them. */
const unsampled = ['leads alter column mail_domain', 'users alter column booking_url'];

export const followUp = (engine: Engine) => [
  ...['mail_domain', 'routed_to', 'routed_by', 'remind_from', 'escalate_from'].map(
    (column) => `alter table leads add column ${column} text`,
  ),
  `update leads set mail_domain = substr(email_key, ${engine === 'postgres' ? 'strpos' : 'instr'}(email_key, '@') + 1)`,
  'create index leads_by_domain on leads (mail_domain, received_at)',
  // Leads from before the upgrade get no reminder, and those that are waiting are escalated together.
  `update leads set escalate_from = received_at
    where kind = 'lead' and answered_at is null and coalesce(outcome, 'open') = 'open'`,
  'create index leads_to_remind on leads (remind_from) where remind_from is not null',
  'create index leads_to_escalate on leads (escalate_from) where escalate_from is not null',

  ...['back_at', 'booking_url'].map((column) => `alter table users add column ${column} text`),
  'alter table users add column last_turn integer',

  `create table lead_events (
    lead_id text not null references leads (id) on delete cascade,
    id text not null,
    at text not null,
    via text not null,
    actor_id text,
    action text not null,
    user_id text,
    detail text not null,
    primary key (lead_id, id)
  )`,

  `create table notices (
    id text primary key,
    channel text not null,
    recipient text not null,
    kind text not null,
    lead_ids text not null,
    state text not null,
    attempts integer not null default 0,
    cut_offs integer not null default 0,
    queued_at text not null,
    due_at text not null,
    claim text,
    last_error text,
    updated_at text not null
  )`,
  'create index notices_by_state on notices (state, channel, due_at)',

  ...(engine === 'postgres' ? unsampled.map((column) => `alter table ${column} set statistics 0`) : []),
];
