import type { Kysely } from 'kysely';

const converted = ['revisions', 'drafts', 'set_aside', 'schedules', 'previews'];

/** Documents were text, known by their paths. They become data, known by ids. */
export const documentsAsData = () => [
  'create table document_names (path text primary key, document text not null, is_current integer not null)',
  'create index document_names_by_document on document_names (document)',
  `create table new_revisions (
    id text primary key,
    sequence integer not null unique,
    document text not null,
    path text not null,
    data text,
    format integer not null,
    shipped_hash text,
    as_shipped integer not null,
    author text not null,
    created_at text not null
  )`,
  `create table new_drafts (
    document text primary key,
    data text not null,
    base text not null,
    tab text not null,
    author text not null,
    saved_at text not null
  )`,
  `create table new_set_aside (
    id text primary key,
    document text not null,
    data text not null,
    author text not null,
    saved_at text not null
  )`,
  `create table new_schedules (
    document text primary key,
    batch text not null,
    data text not null,
    base text not null,
    due_at text not null,
    author text not null,
    failure text
  )`,
  'create table new_previews (token_hash text primary key, document text not null, expires_at text not null)',
  // Loaded on demand, because it brings the parsers, which most commands do not need.
  async (db: Kysely<unknown>) => (await import('./006-convert-rows')).convertRows(db),
  ...converted.flatMap((table) => [`drop table ${table}`, `alter table new_${table} rename to ${table}`]),
  'drop table renames',
  'drop table open_tabs',
  'create index revisions_by_document on revisions (document, sequence)',
  'create index set_aside_by_document on set_aside (document, saved_at)',
  `create table edit_locks (
    document text primary key,
    tab text not null,
    author text not null,
    seen_at text not null,
    next_tab text,
    next_author text,
    asked_at text
  )`,
];
