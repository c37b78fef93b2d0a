export const backups = () => [
  `create table backups (
    started_at text primary key,
    file text not null,
    place text not null,
    state text not null,
    alive_at text not null,
    bytes bigint,
    leads integer,
    error text,
    copied_at text,
    copy_error text
  )`,
];
