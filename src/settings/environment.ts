import { existsSync, readFileSync } from 'node:fs';
// dotenv is used because Node 20's own parser drops a setting that follows an indent or a line of spaces.
import { parse } from 'dotenv';
import { decodeUtf8, notUtf8 } from '../lib/utf8';

export type Environment = Record<string, string | undefined>;

/** Reads the working folder's `.env` file. Variables in the process's environment take precedence. */
export function readEnvironment(file = '.env'): Environment {
  if (!existsSync(file)) return process.env;
  const text = decodeUtf8(readFileSync(file));
  // Windows PowerShell writes UTF-16, which would read as no settings at all.
  if (text === undefined) throw new Error(`${file} ${notUtf8}.`);
  return { ...parse(text), ...process.env };
}
