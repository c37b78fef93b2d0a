import type { Engine } from '../store';

export const delivery = (engine: Engine) => [
  'alter table leads add column held_reason text',
  'alter table leads add column text_hash text',
  'create index leads_by_text on leads (text_hash, received_at) where text_hash is not null',

  'alter table deliveries add column progress text',
  'alter table deliveries add column record_id text',
  'alter table deliveries add column record_url text',
  'alter table deliveries add column carried_file integer not null default 0',
  `update deliveries set carried_file = 1
    where destination = 'email' and state = 'delivered' and lead_id in (select lead_id from resumes)`,

  'alter table visitor_mail add column dismissed integer not null default 0',
  `update visitor_mail set dismissed = 1 where last_error = 'The subscription was confirmed or ended in the meantime.'`,
  'create index visitor_mail_by_time on visitor_mail (state, queued_at)',

  `create table pauses (
    destination text primary key,
    cause text not null,
    since text not null,
    until text,
    updated_at text not null,
    mailed integer not null default 0
  )`,
  'create table access_tokens (name text primary key, sealed text not null)',
  ...(engine === 'postgres' ? ['alter table leads alter column text_hash set statistics 0'] : []),
];
