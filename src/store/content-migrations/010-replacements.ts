import type { Engine } from '../store';

export const replacements = (engine: Engine) => [
  `create table replacements (
    id text primary key,
    found text not null,
    replacement text not null,
    places integer not null,
    documents integer not null,
    undoes text,
    author text not null,
    created_at text not null
  )`,
  `create table replaced_copies (
    replacement text not null,
    position integer not null,
    document text not null,
    version text not null,
    versions ${engine === 'postgres' ? 'bytea' : 'blob'} not null,
    primary key (replacement, position)
  )`,
  'create index replaced_copies_by_document on replaced_copies (document)',
];
