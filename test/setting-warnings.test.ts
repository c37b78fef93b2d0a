import { expect, test } from 'vitest';
import { settingWarnings } from '../src/launch/setting-warnings';
import { loadSettings } from '../src/settings/settings';
import { startTestServer } from './support/server';

const problemsOf = (env) => settingWarnings(loadSettings(env)).map(({ problem }) => problem);

test.for([
  ['RETENTION_DAY', 'RETENTION_DAYS'],
  ['smtp_url', 'SMTP_URL'],
  ['STMP_URL', 'SMTP_URL'],
  ['Port', 'PORT'],
  ['site-url', 'SITE_URL'],
  ['DATABASE_URI', 'DATABASE_URL'],
  ['WEBHOOK_SECRETS', 'WEBHOOK_SECRET'],
  ['ZOHO_FORM', 'ZOHO_FORMS'],
])('%s is taken for %s, and its value is not repeated', ([name, meant]) => {
  expect(problemsOf({ [name]: 'secret' })).toEqual([
    `${name} is not a setting, so it is ignored. Did you mean ${meant}?`,
  ]);
});

test('the usual variables of a shell, systemd and compose.yaml raise nothing', () => {
  const names = 'HOME PATH USER LANG HOSTNAME SHELL NODE_ENV LOGNAME POSTGRES_PASSWORD TEST_DATABASE_URL XDG_DATA_DIRS';
  expect(problemsOf(Object.fromEntries(names.split(' ').map((name) => [name, '~'])))).toEqual([]);
});

test.for([{ DATA_DIR: '~/leads' }, { DATA_DIR: '$HOME/leads' }, { SPOOL_DIR: '%APPDATA%\\spool' }])(
  '%o is a folder that no shell has expanded',
  (env) => expect(problemsOf(env)).toEqual([expect.stringContaining('only a shell expands')]),
);

test('the log has a near miss at the start, and an undeclared proxy once', async () => {
  async function warningsWith(env) {
    const server = await startTestServer(env);
    for (const _ of [1, 2]) await fetch(`${server.url}/healthz`, { headers: { 'x-forwarded-for': '192.0.2.1' } });
    return server.logLines.map((line) => JSON.parse(line)).flatMap(({ level, msg }) => (level === 'warn' ? msg : []));
  }
  expect(await warningsWith({ TRUST_PROXI: 'true' })).toEqual([
    expect.stringContaining('Did you mean TRUST_PROXY?'),
    expect.stringContaining('TRUST_PROXY is not set'),
  ]);
  expect(await warningsWith({ TRUST_PROXY: 'true' })).toEqual([]);
});
