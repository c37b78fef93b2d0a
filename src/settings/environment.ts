import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
// dotenv is used because Node 20's own parser drops a setting that follows an indent or a line of spaces.
import { parse } from 'dotenv';

export type Environment = Record<string, string | undefined>;

/** Reads the working folder's `.env` file. Variables in the process's environment take precedence. */
export function readEnvironment(file = '.env'): Environment {
  if (!existsSync(file)) return process.env;
  const bytes = readFileSync(file);
  // Windows PowerShell writes UTF-16, which would read as no settings at all.
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8. Save it again in that encoding.`);
  return { ...parse(bytes), ...process.env };
}
