import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';

const home = /^~(?=$|[\\/])/;

/**
 * A path setting. Variables are rejected because no shell expands them in `.env`, so `$HOME` would become a folder's
 * name.
 */
export const folder = z
  .string()
  .refine(
    (path) => home.test(path) || !/^(~|\$|%\w+%)/.test(path),
    'must be a path with no variable in it. If a folder of that very name holds your leads, put ./ before it',
  )
  .refine(
    (path) => !(home.test(path) && existsSync(path)),
    'begins with ~, but the working folder has a folder named ~ that may hold leads. Put ./ before it to go on using that one, or move it to the home folder',
  )
  .transform((path) => resolve(path.replace(home, homedir)));
