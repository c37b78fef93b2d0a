import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../test/support/stores';
import { readEnvironment } from './environment';
import { loadSettings } from './settings';

test('every setting is optional, and a blank one is unset', () => {
  const defaults = { host: '127.0.0.1', port: 3000, dataDir: resolve('data'), leadsPerMinute: 30 };
  expect(loadSettings({ PORT: '', SITE_URL: ' ' })).toMatchObject({ ...defaults });
});

test.for([
  [{ SITE_URL: 'https://WWW.example.com/ ' }, { siteUrl: 'https://www.example.com' }],
  [
    { DATA_DIR: '~/xdr-leads', SPOOL_DIR: '~' },
    { dataDir: join(homedir(), 'xdr-leads'), spoolDir: homedir() },
  ],
  [{ DATA_DIR: './~/leads' }, { dataDir: resolve('~/leads') }],
  [{ TRUST_PROXY: 'TRUE' }, { trustProxy: 1 }],
  [{ TRUST_PROXY: 'off' }, { trustProxy: 0 }],
  [{ TRUST_PROXY: '2' }, { trustProxy: 2 }],
  [{ TRUST_PROXY: '10.0.0.0/8, ::1' }, { trustProxy: ['10.0.0.0/8', '::1'] }],
])('reads %o', ([env, expected]) => expect(loadSettings(env)).toMatchObject(expected));

test.for([
  [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ RETENTION_DAYS: '0' }, 'RETENTION_DAYS must be a whole number from 1'],
  [{ SITE_URL: 'example.com' }, 'SITE_URL must be an address that begins with http'],
  [{ DATA_DIR: '$HOME/leads' }, 'DATA_DIR must be a path with no variable'],
  [{ DATA_DIR: '~site/leads' }, 'DATA_DIR must be a path with no variable'],
  [{ SPOOL_DIR: '%APPDATA%\\spool' }, 'SPOOL_DIR must be a path with no variable'],
  [{ TRUST_PROXY: 'nginx' }, 'TRUST_PROXY must be true, a number of proxies, or their addresses.'],
  [{ DATABASE_URL: 'mysql://me:secret@db' }, /^DATABASE_URL must begin with postgres:(?!.*secret)/],
])('refuses %o', ([env, message]) => expect(() => loadSettings(env)).toThrow(message));

test('a .env saved on Windows is read, and the environment wins over it', () => {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, `\ufeffRETENTION_DAYS=30\r\n# note\r\nZOHO_FIELD_NAMES='{"City":"Town"}'\r\nPORT=1\r\n`);
  vi.stubEnv('PORT', '2');
  expect(readEnvironment(file)).toMatchObject({ RETENTION_DAYS: '30', ZOHO_FIELD_NAMES: '{"City":"Town"}', PORT: '2' });
});

test.for([
  'SALES_EMAIL=a\r\n  \r\nRETENTION_DAYS=30',
  'SALES_EMAIL=a\n\t# indented\n\texport RETENTION_DAYS=30\n  # RETENTION_DAYS=7\n',
  '\ufeff# note\r\nSALES_EMAIL = a\r\na stray note\r\nRETENTION_DAYS="30" \r\n',
])('no setting is lost from the .env %j', (text) => {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, text);
  expect(readEnvironment(file)).toMatchObject({ SALES_EMAIL: 'a', RETENTION_DAYS: '30' });
});

test('a .env in UTF-16 is refused, not ignored', () => {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, '\ufeffRETENTION_DAYS=30\r\n', 'utf16le');
  expect(() => readEnvironment(file)).toThrow('.env is not UTF-8');
});
