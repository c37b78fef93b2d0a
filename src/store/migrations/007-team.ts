import type { Engine } from '../store';

const ofUser = 'user_id text not null references users (id) on delete cascade';
const times = 'created_at text not null, updated_at text not null';

/** PostgreSQL's planner keeps sample values of each column, where an erasure cannot reach them. */
const unsampled = { leads: ['find_text'], notes: ['text', 'search_text'], users: ['name', 'email'] };

/** The first five tables are better-auth's, with the same column types on both databases. */
export const team = (engine: Engine) => [
  `create table users (
    id text primary key,
    name text not null,
    email text not null unique,
    email_verified integer not null,
    image text,
    roles text not null,
    removed_at text,
    ${times}
  )`,
  `create table sessions (
    id text primary key,
    ${ofUser},
    token text not null unique,
    expires_at text not null,
    ip_address text,
    user_agent text,
    ${times}
  )`,
  `create table accounts (
    id text primary key,
    ${ofUser},
    account_id text not null,
    provider_id text not null,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at text,
    refresh_token_expires_at text,
    scope text,
    password text,
    ${times}
  )`,
  `create table verifications (
    id text primary key,
    identifier text not null,
    value text not null,
    expires_at text not null,
    ${times}
  )`,
  'create index verifications_by_identifier on verifications (identifier)',
  `create table passkeys (
    id text primary key,
    ${ofUser},
    name text,
    public_key text not null,
    credential_id text not null unique,
    counter bigint not null,
    device_type text not null,
    backed_up integer not null,
    transports text,
    aaguid text,
    created_at text
  )`,
  `create table sign_in_links (token_hash text primary key, ${ofUser}, expires_at text not null)`,
  `create table audit_events (
    id text primary key,
    at text not null,
    via text not null,
    actor_id text,
    action text not null,
    user_id text,
    lead_id text,
    detail text not null
  )`,
  'create index audit_events_by_time on audit_events (at, id)',
  `create table notes (
    id text primary key,
    lead_id text not null references leads (id) on delete cascade,
    author_id text,
    written_at text not null,
    text text not null,
    search_text text not null
  )`,
  'create index notes_by_lead on notes (lead_id, written_at)',
  ...['owner_id', 'answered_by', 'outcome', 'released_at', 'find_text'].map(
    (column) => `alter table leads add column ${column} text`,
  ),
  'create index leads_by_listing on leads (held, kind, coalesce(released_at, received_at), id)',
  'create index leads_by_owner on leads (owner_id) where owner_id is not null',
  'create index leads_unfindable on leads (id) where find_text is null',
  ...Object.entries(engine === 'postgres' ? unsampled : {}).flatMap(([table, columns]) =>
    columns.map((column) => `alter table ${table} alter column ${column} set statistics 0`),
  ),
];
