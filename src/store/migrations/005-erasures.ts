import type { Engine } from '../store';

export const erasures = (engine: Engine) => [
  'create table erasures (email_hash text primary key, erased_at text not null, scrubbed integer not null default 0)',
  ...(engine === 'postgres'
    ? [
        'create table spool (name text primary key, content bytea not null)',
        'alter table spool alter column content set statistics 0',
      ]
    : []),
];
