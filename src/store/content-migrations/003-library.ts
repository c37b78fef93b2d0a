import type { Engine } from '../store';

export const library = (engine: Engine) => [
  `create table media_library (
    file text primary key,
    hash text not null,
    bytes integer not null,
    width integer,
    height integer,
    alt text not null,
    added_at text not null
  )`,
  `create table media_sizes (
    picture text not null,
    width integer not null,
    content ${engine === 'postgres' ? 'bytea' : 'blob'} not null,
    primary key (picture, width)
  )`,
];
