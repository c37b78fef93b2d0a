export const connections = () => [
  `create table connections (
    name text primary key,
    revision text not null,
    method text,
    settings text not null,
    secrets text,
    changed_at text not null
  )`,
];
