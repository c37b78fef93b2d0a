export const formRevisions = () => [
  'create table form_revisions (id text primary key, body text not null)',
  'alter table leads add column form_revision text',
];
