export const imports = () => [
  `create table imports (
    id text primary key,
    kind text not null,
    name text not null,
    state text not null,
    version integer not null,
    options text not null,
    person text not null,
    result text not null,
    sheet_columns text,
    error text,
    touched_at text not null,
    alive_at bigint not null
  )`,
  `create table import_lines (
    import_id text not null references imports on delete cascade,
    outcome text not null,
    page integer not null,
    lines text not null,
    primary key (import_id, outcome, page)
  )`,
];
