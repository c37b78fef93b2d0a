import { expect, test } from 'vitest';
import { allowPrivate, connect } from '../../../test/support/connections';
import { askDesk, deskApi, signedIn, spendLink } from '../../../test/support/desk';
import { linkIn, startMailingServer } from '../../../test/support/mail';
import { eventually, startTestServer } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { pruneNotices } from '../../delivery/queries/notices';
import { dayMs, timestamp } from '../../store/schema';
import { addPerson } from '../people';
import { commandLine } from '../queries/audit';
import { userIdOf } from '../queries/users';

const add = (server, email) => deskApi(server, 'people', { email, roles: ['sales'] });
const act = (server, email, action) => deskApi(server, `people/${userIdOf(email)}/${action}`, {});
const stateOf = async (server, email) =>
  JSON.parse((await askDesk(server, '/api/people', signedIn(server))).text).find((each) => each.email === email)
    .invitation?.state;
const becomes = (server, email, state) => eventually(async () => expect(await stateOf(server, email)).toBe(state));

onEachDatabase((engine) => {
  test('invitations wait for mail, however long, and go only to those who still need one', async () => {
    const [smtp, server] = [await startTestSmtp(), await startTestServer(allowPrivate, engine)];
    const { db } = server.store;
    await addPerson(server.store, commandLine, { email: 'earlier@team.test', roles: ['sales'] });
    await spendLink(server, (await add(server, 'arrived@team.test')).link);
    await add(server, 'left@team.test');
    await act(server, 'left@team.test', 'remove');
    const { link: handed } = await add(server, 'asha@team.test');
    const longAgo = timestamp(-30 * dayMs);
    await db.updateTable('notices').set({ queued_at: longAgo, updated_at: longAgo, due_at: longAgo }).execute();
    await pruneNotices(db);
    expect(await stateOf(server, 'asha@team.test')).toBe('waiting');

    const { hostname: host, port } = new URL(smtp.env.SMTP_URL);
    const values = { host, port, MAIL_FROM: smtp.env.MAIL_FROM, SALES_EMAIL: smtp.env.SALES_EMAIL };
    expect(await connect(server, 'email', values, { method: 'smtp' })).toMatchObject({ status: 200 });
    await becomes(server, 'asha@team.test', 'sent');
    expect(await db.selectFrom('notices').select('state').execute()).toEqual([{ state: 'delivered' }]);
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['asha@team.test']]);
    const lasting = db
      .selectFrom('sign_in_links')
      .selectAll()
      .where('expires_at', '>', timestamp(6.9 * dayMs));
    expect(await lasting.execute()).toHaveLength(1);

    // Anyone can ask for a sign-in link to her address, which must not end her invitation.
    await askDesk(server, '/api/sign-in/mail', {}, { email: 'asha@team.test' });
    await eventually(() => expect(smtp.received).toHaveLength(2));
    const invited = linkIn(smtp.received[0], 'sign-in#');
    const statuses = [];
    for (const link of [invited, invited, handed]) statuses.push((await spendLink(server, link)).status);
    expect(statuses).toEqual([200, 400, 200]);
    expect(await stateOf(server, 'asha@team.test')).toBeUndefined();
    expect(await act(server, 'asha@team.test', 'invite')).toMatchObject({ status: 409 });
  });
});

test('a refused invitation is shown, and can be sent again, once for a double click', async () => {
  const { smtp, server } = await startMailingServer('sqlite');
  const email = 'asha@team.test';
  smtp.rules.recipient = () => '550 5.1.1 No such user';
  await add(server, email);
  await becomes(server, email, 'failed');

  smtp.rules.recipient = undefined;
  await Promise.all([act(server, email, 'invite'), act(server, email, 'invite')]);
  await becomes(server, email, 'sent');
  expect(smtp.received).toHaveLength(1);

  await act(server, email, 'link');
  expect(await stateOf(server, email)).toBe('ended');
  expect((await spendLink(server, linkIn(smtp.received[0], 'sign-in#'))).status).toBe(400);
});
