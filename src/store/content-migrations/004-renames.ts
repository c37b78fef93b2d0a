export const renames = () => [
  `create table renames (
    id text primary key,
    old_path text not null,
    new_path text not null,
    removal text,
    created_at text not null
  )`,
];
