export const redirects = () => [
  `create table not_found (
    address text primary key,
    hits integer not null,
    last_at text not null,
    dismissed integer not null
  )`,
  'create table imported_redirects (hash text primary key)',
];
