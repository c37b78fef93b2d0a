const counted = 'day text not null, campaign text not null, source text not null';

export const reports = () => [
  // SQLite cannot change a table's key.
  `create table views_with_source (
    ${counted},
    path text not null,
    views integer not null,
    primary key (day, path, campaign, source)
  )`,
  `insert into views_with_source (day, path, campaign, source, views)
    select day, path, campaign, '(unknown)', views from page_views`,
  'drop table page_views',
  'alter table views_with_source rename to page_views',
  `create table lead_totals (
    ${counted},
    path text not null,
    kind text not null,
    outcome text not null,
    leads integer not null,
    primary key (day, path, campaign, source, kind, outcome)
  )`,
  'alter table leads add column in_totals integer',
  `create table campaign_links (
    id text primary key,
    path text not null,
    campaign text not null,
    source text not null,
    medium text not null,
    content text not null,
    made_at text not null
  )`,
];
