import type { Engine } from '../store';

export const sharedCache = (engine: Engine) => [
  `create table shared_cache (name text primary key, value ${engine === 'postgres' ? 'bytea' : 'blob'} not null)`,
];
