export const funnel = () => [
  'alter table page_views add column visits integer not null default 0',
  `create table form_opens (
    day text not null,
    form text not null,
    kind text not null,
    opens integer not null,
    primary key (day, form, kind)
  )`,
  'create table counting_starts (at text primary key)',
  ...[
    "landing_page text not null default ''",
    "form text not null default ''",
    'owner_id text',
    'answered_at text',
    'waiting integer not null default 0',
  ].map((column) => `alter table purged_leads add column ${column}`),
];
