import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/processes';
import { startTestServer } from '../../../test/support/server';
import { scratchFolder } from '../../../test/support/stores';
import { loadSettings } from '../../settings/settings';
import { settingWarnings } from '../setting-warnings';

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

test('the log warns of a misspelt setting at the start, and once of a proxy that is not trusted', async () => {
  async function warningsWith(env) {
    const server = await startTestServer(env);
    for (const _ of [1, 2]) await fetch(`${server.url}/healthz`, { headers: { 'x-forwarded-for': '192.0.2.1' } });
    return server.logLines.map((line) => JSON.parse(line)).flatMap(({ level, msg }) => (level === 'warn' ? msg : []));
  }
  expect(await warningsWith({ HOST: '0.0.0.0', TRUST_PROXI: 'true' })).toEqual([
    expect.stringContaining('Did you mean TRUST_PROXY?'),
    expect.stringContaining('TRUST_PROXY is not set'),
  ]);
  for (const env of [{}, { HOST: '0.0.0.0', TRUST_PROXY: 'false' }]) expect(await warningsWith(env)).toEqual([]);
});

test('leads in a folder that is really named ~ are not left behind for an empty store at home', async () => {
  const [working, HOME] = [scratchFolder(), scratchFolder()];
  const list = (DATA_DIR) => runCli(['leads', 'list'], { DATA_DIR, HOME }, working);
  expect((await list('./~/leads')).code).toBe(0);

  expect(await list('~/leads')).toMatchObject({ code: 1, stderr: expect.stringContaining('a folder named ~') });
  expect(readdirSync(HOME)).toEqual([]);
});
