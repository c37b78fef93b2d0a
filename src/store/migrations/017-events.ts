import type { Engine } from '../store';

/** PostgreSQL's planner keeps sample values of each column, where an erasure cannot reach them. */
const unsampled = ['email_key', 'last_error'];

export const events = (engine: Engine) => [
  `create table events (
    id text primary key,
    form text not null,
    uid text not null,
    sequence integer not null,
    details text not null,
    is_published integer not null,
    is_backdated integer not null,
    changed_at text not null,
    untold_since text
  )`,
  'alter table form_revisions add column event_id text',
  'alter table form_revisions add column uid_by_title integer not null default 0',
  'update form_revisions set uid_by_title = 1',
  "create index leads_by_revision on leads (form_revision, received_at) where kind = 'registration'",

  'alter table mailings add column message text',
  'alter table mailings add column cancelled integer not null default 0',
  `update mailings set cancelled = 1 where exists (
    select 1 from audit_events
    where action = 'mailing-cancelled' and detail = mailings.article || ' to ' || mailings.list and at >= mailings.started_at
  )`,
  `create table event_mail (
    email_key text not null,
    list text not null,
    article text not null,
    lead_id text not null references leads (id) on delete cascade,
    stop_token text not null unique,
    stopped_at text,
    state text not null,
    attempts integer not null default 0,
    cut_offs integer not null default 0,
    queued_at text not null,
    due_at text not null,
    claim text,
    last_error text,
    updated_at text not null,
    primary key (email_key, list, article),
    foreign key (article, list) references mailings (article, list)
  )`,
  'create index event_mail_by_due on event_mail (article, list, state, due_at)',
  'create index event_mail_stopped on event_mail (list) where stopped_at is not null',
  'create index event_mail_by_lead on event_mail (lead_id)',
  ...(engine === 'postgres' ? unsampled : []).map(
    (column) => `alter table event_mail alter column ${column} set statistics 0`,
  ),
];
