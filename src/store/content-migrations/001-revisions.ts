import type { Engine } from '../store';

export const revisions = (engine: Engine) => [
  `create table revisions (
    id text primary key,
    sequence integer not null unique,
    path text not null,
    body text,
    format integer not null,
    shipped_hash text,
    author text not null,
    created_at text not null
  )`,
  'create index revisions_by_path on revisions (path, sequence)',
  `create table media_files (hash text primary key, content ${engine === 'postgres' ? 'bytea' : 'blob'} not null)`,
];
