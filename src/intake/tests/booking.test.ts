import { expect, test } from 'vitest';
import { signInAs } from '../../../test/support/desk';
import { allSent, linkIn } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { bareSite, skipWaits, startServerOn } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { application, demoRequest, postLead, postPlainForm } from '../../../test/support/submissions';
import { createSignedLinks } from '../signed-links';

const [companyPage, ownPage] = ['https://cal.com/sales', 'https://calendly.com/meera?month=next'];
const email = 'anil@example.com';
const details = 'name=Anil%20D%27Souza&email=anil%40example.com';

async function start(engine, bookingUrl, settings = {}) {
  const env = { ...(await scratchEnv(engine)), ...settings };
  const documents = { ...shared, vendor: { ...shared.vendor, bookingUrl } };
  return { ...(await startServerOn(env, { ...bareSite, shared: () => documents })), store: await storeAt(env) };
}

async function giveOwner(server) {
  await signInAs(server, ['sales'], 'meera');
  const { db } = server.store;
  const { id } = await db.updateTable('users').set({ booking_url: ownPage }).returning('id').executeTakeFirst();
  await db.updateTable('leads').set({ owner_id: id }).execute();
}

const linkOn = async (server, path) => (await (await fetch(server.url + path)).json()).bookingUrl;

test('only a sales form is answered with the booking page, and only where there is one', async () => {
  const [server, without] = [await start('sqlite', companyPage), await start('sqlite', '')];
  expect((await postLead(server.url, demoRequest({ email }))).bookingUrl).toBe(`${companyPage}?${details}`);
  for (const other of [{ form: 'subscribe', email }, application(new File([pdf()], 'cv.pdf'))])
    expect(await postLead(server.url, other)).toEqual({
      status: 201,
      headers: expect.anything(),
      id: expect.any(String),
    });
  expect(await linkOn(server, '/forms/career/thanks')).toBeUndefined();
  expect(await postLead(without.url, demoRequest())).not.toHaveProperty('bookingUrl');
});

onEachDatabase((engine) => {
  test('the thank-you page offers the owner’s page for an hour, and only to whoever sent the form', async () => {
    const server = await start(engine, companyPage);
    const path = (await postPlainForm(server.url, demoRequest({ email }))).headers.get('location');
    expect(path).not.toMatch(/anil|souza/i);
    expect(await linkOn(server, path)).toBe(`${companyPage}?${details}`);
    expect((await fetch(server.url + path)).headers.get('referrer-policy')).toBe('no-referrer');
    await giveOwner(server);
    expect(await linkOn(server, path)).toBe(`${ownPage}&${details}`);

    const { id } = await server.store.db.selectFrom('leads').select('id').executeTakeFirst();
    const links = createSignedLinks(server.store);
    const old = await links.issueForLead(id, Date.now() - 61 * 60_000);
    for (const sent of ['', id, old, await links.issueForLead(crypto.randomUUID())])
      expect(await linkOn(server, `/forms/home-demo/thanks?sent=${sent}`)).toBe(companyPage);
  });

  test('the acknowledgement offers the booking page, with a name only if it is plainly one', async () => {
    const smtp = await startTestSmtp();
    const server = await start(engine, companyPage, smtp.env);
    const linkTo = (address) => linkIn(smtp.to(address).at(-1), 'cal');
    await postLead(server.url, demoRequest({ email }));
    await postLead(server.url, demoRequest({ email: 'other@example.com', lastName: 'prize.example' }));
    await postLead(server.url, application(new File([pdf()], 'cv.pdf')));
    await allSent(server.store);
    expect(linkTo(email)).toBe(`${companyPage}?${details}`);
    expect(linkTo('other@example.com')).toBe(`${companyPage}?email=other%40example.com`);
    expect(smtp.to(application().email)[0].text).not.toContain(companyPage);

    await giveOwner(server);
    await server.store.db.updateTable('visitor_mail').set({ state: 'pending' }).execute();
    await skipWaits(server.store);
    await allSent(server.store);
    expect(linkTo(email)).toBe(`${ownPage}&${details}`);
  });
});
