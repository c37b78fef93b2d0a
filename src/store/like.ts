import { type Expression, sql } from 'kysely';

const escapeLike = (text: string) => text.replace(/[!%_]/g, '!$&');

export const containsText = (text: Expression<unknown>, word: string) =>
  sql<boolean>`${text} like ${`%${escapeLike(word)}%`} escape '!'`;
