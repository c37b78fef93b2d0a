export const drafts = () => [
  `create table drafts (
    path text primary key,
    body text not null,
    base text,
    tab text not null,
    author text not null,
    saved_at text not null
  )`,
  `create table set_aside (
    id text primary key,
    path text not null,
    body text not null,
    author text not null,
    saved_at text not null
  )`,
  'create index set_aside_by_path on set_aside (path, saved_at)',
  `create table schedules (
    path text primary key,
    batch text not null,
    body text not null,
    base text,
    due_at text not null,
    zone text not null,
    author text not null,
    failure text
  )`,
  'create table previews (token_hash text primary key, path text not null, expires_at text not null)',
  'create table open_tabs (tab text primary key, path text not null, author text not null, seen_at text not null)',
];
