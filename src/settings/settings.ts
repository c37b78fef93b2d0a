import { z } from 'zod';
import { isTimeZone } from '../lib/time-zones';
import { deskSettings, deskVariables } from './desk';
import { type Environment, readEnvironment } from './environment';
import { folder } from './folder';
import { mailSettings, mailVariables } from './mail';
import { bearerToken, flag, listeningUrl, origin, port, readVariables, wholeNumber } from './values';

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
  ...deskVariables.shape,
  ...mailVariables.shape,
});

export const settingNames = Object.keys(variables.shape);

export type Settings = ReturnType<typeof loadSettings>;

export function loadSettings(env: Environment = readEnvironment()) {
  const given = readVariables(variables, env);
  if (given.METRICS_TOKEN && given.METRICS_TOKEN === given.DESK_TOKEN) {
    throw new Error('METRICS_TOKEN must differ from DESK_TOKEN, which opens every lead.');
  }

  return {
    host: given.HOST,
    port: given.PORT,
    siteUrl: given.SITE_URL,
    dataDir: given.DATA_DIR,
    databaseUrl: given.DATABASE_URL,
    spoolDir: given.SPOOL_DIR,
    metricsToken: given.METRICS_TOKEN,
    leadsPerMinute: given.LEADS_PER_MINUTE,
    /** How many proxies stand in front, or their addresses. Unset, it depends on where each port listens. */
    trustProxy: given.TRUST_PROXY,
    retentionDays: given.RETENTION_DAYS,
    /** The company's one time zone, in which every day is counted. */
    timeZone: given.TIME_ZONE,
    logLevel: given.LOG_LEVEL,
    desk: deskSettings(given),
    mail: mailSettings(given),
    /** Each destination reads its own settings from here. */
    environment: env,
  };
}

/** The site's address, for a command that does not listen itself. */
export const siteUrlOf = ({ siteUrl, host, port }: Settings) => siteUrl ?? listeningUrl(host, port);
