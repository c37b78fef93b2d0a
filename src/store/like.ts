import { type Expression, sql } from 'kysely';

const likeText = (text: string) => text.replace(/[!%_]/g, '!$&');

export const containsText = (text: Expression<unknown>, word: string) =>
  sql<boolean>`${text} like ${`%${likeText(word)}%`} escape '!'`;
