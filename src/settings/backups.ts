import { join } from 'node:path';
import { z } from 'zod';
import { folder } from './folder';
import { requireTogether, webAddress, wholeNumber } from './values';

export interface BucketSettings {
  /** The bucket and any folder in it, with no slash at the end. */
  url: string;
  keyId: string;
  secret: string;
  region?: string;
  /** The public keys for which each copy is encrypted. */
  recipients: string[];
}

export interface BackupSettings {
  folder: string;
  keepDays: number;
  /** Whether the operator has named a folder or a bucket. */
  isConfigured: boolean;
  bucket?: BucketSettings;
}

const bucketAddress = webAddress
  .pipe(z.string().regex(/^[^?#@]*$/, 'must be the bucket’s address alone, with no key, "?" or "#" in it'))
  .transform((address) => new URL(address).href.replace(/\/+$/, ''));

const recipients = z
  .string()
  .refine((text) => !/AGE-SECRET-KEY/i.test(text), {
    error: 'is the private key, which must not be on this server. Give the public key, which begins with age1',
    abort: true,
  })
  .transform((list) => list.split(/[\s,]+/))
  .refine(
    (keys) => keys.every((key) => /^age1[a-z\d]{58,}$/.test(key)),
    'must be a public key that begins with age1; "xdr-site backups key" makes one',
  );

export const backupVariables = z.object({
  BACKUP_DIR: z
    .string()
    .transform((path) => (/^off$/i.test(path) ? undefined : path))
    .pipe(folder.optional().transform((path) => path ?? false))
    .optional(),
  BACKUP_KEEP_DAYS: wholeNumber(1, 3650).default(7),
  BACKUP_S3_URL: bucketAddress.optional(),
  BACKUP_S3_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET: z.string().optional(),
  BACKUP_S3_REGION: z.string().optional(),
  BACKUP_AGE_RECIPIENT: recipients.optional(),
});

/** Undefined when automatic backups are off. */
export function backupSettings(values: z.infer<typeof backupVariables>, dataDir: string): BackupSettings | undefined {
  const required = ['BACKUP_S3_URL', 'BACKUP_S3_KEY_ID', 'BACKUP_S3_SECRET', 'BACKUP_AGE_RECIPIENT'];
  const { BACKUP_DIR: folder, BACKUP_S3_URL: url, BACKUP_S3_KEY_ID: keyId, BACKUP_S3_SECRET: secret } = values;
  const { BACKUP_AGE_RECIPIENT: recipients, BACKUP_S3_REGION: region } = values;
  requireTogether(values, required);
  if (folder === false && url) throw new Error('BACKUP_DIR is off, so there is nothing to copy to BACKUP_S3_URL.');
  if (folder === false) return undefined;
  return {
    folder: folder ?? join(dataDir, 'backups'),
    keepDays: values.BACKUP_KEEP_DAYS,
    isConfigured: Boolean(folder ?? url),
    bucket: url && keyId && secret && recipients ? { url, keyId, secret, region, recipients } : undefined,
  };
}
