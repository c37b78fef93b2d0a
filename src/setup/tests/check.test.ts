import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/processes';
import { allLeads, startTestZoho } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { scratchEnv, storeAt } from '../../../test/support/stores';

test('check exits 1 and names what to change while leads have nowhere to go', async () => {
  const { code, stdout } = await runCli(['check'], await scratchEnv());
  expect(code).toBe(1);
  expect(stdout).toMatch(/Leads have no destination\n.*\n.*Settings › Connections/);
  expect(stdout).toMatch(/none is ever deleted\n.*\n.*Settings › Personal data/);
});

test('--send-test sends a marked lead to each destination, prints each reply and stores nothing', async () => {
  const [zoho, smtp] = await Promise.all([startTestZoho(), startTestSmtp()]);
  zoho.replyNext({ body: { actionsubmit: 'error_msg', message: 'Industry is mandatory' } });
  const env = { ...(await scratchEnv()), ...zoho.env, ...smtp.env };

  const { code, stdout } = await runCli(['check', '--send-test'], env);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^zoho +failed .*Industry is mandatory/m);
  expect(stdout).toMatch(/^email +delivered/m);
  expect(stdout.match(/(No lead has|The last test lead) .*/g)).toEqual(['The last test lead did not reach Zoho CRM']);
  expect(zoho.received.map(({ fields }) => fields['First Name'])).toEqual(['TEST']);
  expect(stdout).toContain(zoho.received[0].id);
  expect(smtp.received.map(({ subject }) => subject)).toEqual([expect.stringContaining('TEST')]);
  const store = await storeAt(env);
  expect(await allLeads(store)).toEqual([]);
  const tested = { via: 'command', action: 'destination-tested' };
  expect(await store.db.selectFrom('audit_events').selectAll().execute()).toMatchObject([tested, tested]);
});
