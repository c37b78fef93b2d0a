import { z } from 'zod';
import { isTimeZone } from '../lib/time-zones';
import { backupSettings, backupVariables } from './backups';
import { deskSettings, deskVariables } from './desk';
import { type Environment, readEnvironment } from './environment';
import { folder } from './folder';
import { bearerToken, flag, origin, port, readVariables, wholeNumber } from './values';

const proxyAddress = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'uniquelocal'])]);
const proxyList = z
  .string()
  .transform((list) => list.split(/[\s,]+/))
  .pipe(z.array(proxyAddress));

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  SITE_URL: origin.optional(),
  DATA_DIR: folder.prefault('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres:// (for SQLite, set DATA_DIR instead)')
    .optional(),
  SPOOL_DIR: folder.optional(),
  METRICS_TOKEN: bearerToken.optional(),
  LEADS_PER_MINUTE: wholeNumber(0, 1_000_000).default(30),
  TRUST_PROXY: z
    .union(
      [wholeNumber(0, 10), flag.transform(Number), proxyList],
      'must be true, a number of proxies, or their addresses',
    )
    .optional(),
  RETENTION_DAYS: wholeNumber(1, 36_500).optional(),
  TIME_ZONE: z.string().refine(isTimeZone, 'must be a time zone such as Asia/Kolkata').default('Asia/Kolkata'),
  LOG_LEVEL: z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent').default('info'),
  SECRET_KEY: bearerToken.optional(),
  ALLOW_PRIVATE_CONNECTIONS: flag.default(false),
  ...backupVariables.shape,
  ...deskVariables.shape,
});

export const settingNames = Object.keys(variables.shape);

export type Settings = ReturnType<typeof loadSettings>;

export function loadSettings(env: Environment = readEnvironment()) {
  const values = readVariables(variables, env);
  if (values.METRICS_TOKEN && values.METRICS_TOKEN === values.DESK_TOKEN) {
    throw new Error('METRICS_TOKEN must differ from DESK_TOKEN, which opens every lead.');
  }

  return {
    host: values.HOST,
    port: values.PORT,
    siteUrl: values.SITE_URL,
    dataDir: values.DATA_DIR,
    databaseUrl: values.DATABASE_URL,
    spoolDir: values.SPOOL_DIR,
    metricsToken: values.METRICS_TOKEN,
    leadsPerMinute: values.LEADS_PER_MINUTE,
    /** The number of reverse proxies, or their addresses. The default depends on the listening address. */
    trustProxy: values.TRUST_PROXY,
    retentionDays: values.RETENTION_DAYS,
    /** The time zone in which all days are counted. */
    timeZone: values.TIME_ZONE,
    logLevel: values.LOG_LEVEL,
    backups: backupSettings(values, values.DATA_DIR),
    desk: deskSettings(values),
    secretKey: values.SECRET_KEY,
    allowPrivateConnections: values.ALLOW_PRIVATE_CONNECTIONS,
    /** Each destination reads its own settings from here. */
    environment: env,
  };
}
