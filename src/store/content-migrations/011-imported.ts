export const imported = () => [
  `create table imported_posts (
    key text primary key,
    document text not null,
    was_public integer not null,
    version text not null
  )`,
  'create table imported_answers (question text primary key, answer text not null)',
  'create table imported_files (hash text primary key, file text not null)',
  "alter table drafts add column version text not null default ''",
];
