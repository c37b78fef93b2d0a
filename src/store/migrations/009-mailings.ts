import type { Engine } from '../store';

/** PostgreSQL's planner keeps sample values of each column, where an erasure cannot reach them. */
const unsampled = ['email_key', 'last_error'];

export const mailings = (engine: Engine) => [
  `create table mailings (
    article text not null,
    list text not null,
    title text not null,
    started_at text not null,
    paused integer not null,
    primary key (article, list)
  )`,
  `create table list_mail (
    email_key text not null,
    list text not null,
    article text not null,
    state text not null,
    attempts integer not null default 0,
    cut_offs integer not null default 0,
    queued_at text not null,
    due_at text not null,
    claim text,
    last_error text,
    updated_at text not null,
    primary key (email_key, list, article),
    foreign key (email_key, list) references subscribers (email_key, list) on delete cascade,
    foreign key (article, list) references mailings (article, list)
  )`,
  'create index list_mail_by_due on list_mail (article, list, state, due_at)',
  'create table opt_outs (hash text primary key)',
  ...(engine === 'postgres' ? unsampled : []).map(
    (column) => `alter table list_mail alter column ${column} set statistics 0`,
  ),
];
