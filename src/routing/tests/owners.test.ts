import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { setClock } from '../../../test/support/clock';
import { deskApi, signInAs } from '../../../test/support/desk';
import { addColleague, changeRouting, timelineOf } from '../../../test/support/routing';
import { startServerOn, startTestServer } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, partnerApplication, postLead } from '../../../test/support/submissions';
import { dayMs } from '../../store/schema';

const stranger = (changes = {}) => demoRequest({ email: `${randomUUID()}@gmail.com`, ...changes });

async function startTeam(engine, settings = {}) {
  const server = await startTestServer(settings, engine);
  const { store } = server;
  const [asha, bala] = [await addColleague(store, 'asha', 'sales'), await addColleague(store, 'bala', 'sales')];
  const chief = await addColleague(store, 'chief', 'admin');
  /** Sends a form, and returns who got it and why. */
  const send = async (values, to = server) =>
    (await timelineOf(store, (await postLead(to.url, values)).id)).join().replace('assigned ', '');
  return { server, store, asha, bala, chief, send };
}

onEachDatabase((engine) => {
  test('a lead goes to the owner of the person’s or the company’s last lead, else by a rule, else in turn', async () => {
    const { server, asha, bala, chief, send } = await startTeam(engine);
    expect([await send(stranger()), await send(stranger()), await send(stranger())]).toEqual([
      'asha turn',
      'bala turn',
      'asha turn',
    ]);

    const first = await postLead(server.url, demoRequest({ email: 'ciso@bank.example' }));
    expect(await send(demoRequest({ email: 'CTO@Bank.example' }))).toBe('bala company');
    await deskApi(server, 'selection/assign', { owner: asha.id, items: [{ id: first.id, seen: bala.id }] });
    expect(await send(demoRequest({ email: 'ciso@bank.example', company: 'Again' }))).toBe('asha person');

    const rules = [
      { by: 'domain', value: ' @Gov.in; https://www.bank.example/about', owner: chief.id },
      { by: 'country', value: 'AE', owner: bala.id },
      { by: 'form', value: 'partner', owner: asha.id },
    ];
    expect(await changeRouting(server, { rules })).toEqual({ status: 200 });
    expect([
      await send(demoRequest({ email: 'a@cert.gov.in' })),
      await send(demoRequest({ email: 'a@notgov.in' })),
      await send(demoRequest({ email: 'cfo@bank.example' })),
      await send(partnerApplication({ email: 'a@one.example', country: 'UAE' })),
      await send(partnerApplication({ email: 'a@two.example' })),
      await send(demoRequest({ email: 'a@three.ae' })),
    ]).toEqual(['chief rule', 'asha turn', 'asha company', 'bala rule', 'asha rule', 'bala rule']);
  });

  test('a corrected address keeps its owner, and a double click takes one turn and offers the same booking page', async () => {
    const { server, asha, send } = await startTeam(engine);
    await deskApi(server, `people/${asha.id}/availability`, { backOn: null, bookingUrl: ' calendar.example/asha' });
    const values = stranger({ submissionId: randomUUID() });
    const replies = [await postLead(server.url, values), await postLead(server.url, values)];
    expect(replies.map(({ status, bookingUrl }) => [status, bookingUrl])).toEqual(
      [201, 200].map((status) => [status, 'https://calendar.example/asha']),
    );
    expect(await send({ ...values, email: 'right@yahoo.co.in' })).toBe('asha person');
    expect(await send(stranger())).toBe('bala turn');
  });

  test('whoever is away or has left is skipped, until the day of their return', async () => {
    const { server, store, asha, bala, send } = await startTeam(engine);
    setClock('2027-01-04T10:00+05:30');
    const away = (person, backOn) => deskApi(server, `people/${person.id}/availability`, { backOn, bookingUrl: null });
    await changeRouting(server, { rules: [{ by: 'form', value: 'home-demo', owner: asha.id }] });
    expect(await send(demoRequest({ email: 'a@bank.example' }))).toBe('asha rule');
    await away(asha, '2027-01-06');
    expect(await send(demoRequest({ email: 'b@bank.example' }))).toBe('bala turn');
    await away(bala, '2027-01-09');
    expect(await send(stranger())).toBe('');

    setClock(Date.parse('2027-01-06T00:01+05:30'));
    expect(await send(stranger())).toBe('asha rule');
    await deskApi(server, `people/${asha.id}/remove`, {});
    setClock(Date.now() + 3 * dayMs);
    expect(await send(stranger())).toBe('bala turn');
    expect(await store.db.selectFrom('leads').select('id').where('owner_id', '=', asha.id).execute()).toEqual([]);
  });

  test('applications go round the recruiters, sign-ups to nobody, and a held lead to someone once it is released', async () => {
    const { server, store, send } = await startTeam(engine);
    for (const name of ['rani', 'ravi']) await addColleague(store, name, 'recruiter');
    const pdf = new File(['%PDF-1.4\nsample'], 'cv.pdf');
    expect(await send(demoRequest({ email: 'a@firm.example' }))).toBe('asha turn');
    expect(await send(application(pdf, { email: 'a@firm.example' }))).toBe('rani turn');
    expect(await send(application(pdf, { email: 'b@firm.example' }))).toBe('ravi turn');
    expect(await send({ form: 'subscribe', email: 'a@firm.example', consent: 'on' })).toBe('');

    const { id } = await postLead(server.url, stranger({ leaveEmpty: 'x' }));
    expect(await timelineOf(store, id)).toEqual([]);
    await deskApi(server, `leads/${id}/release`, {});
    expect(await timelineOf(store, id)).toEqual(['released', 'assigned bala turn']);

    await changeRouting(server, { assigns: false });
    expect(await send(demoRequest({ email: 'a@firm.example', company: 'Again' }))).toBe('');
  });

  test('two instances share the turns evenly, and give one company one owner', async () => {
    const { server, send } = await startTeam(engine);
    const instances = [server, await startServerOn(server.env)];
    const atOnce = (count, values) =>
      Promise.all(Array.from({ length: count }, (_, n) => send(values(n), instances[n % 2])));
    expect((await atOnce(40, () => stranger())).sort()).toEqual(
      ['asha turn', 'bala turn'].flatMap((line) => Array(20).fill(line)),
    );
    const colleagues = await atOnce(10, (n) => demoRequest({ email: `${n}@bank.example` }));
    expect(colleagues.sort()).toEqual([...Array(9).fill('asha company'), 'asha turn']);
  });
});

test('bad settings are refused, and nobody saves over a colleague or sets another’s booking page', async () => {
  const { server, asha } = await startTeam('sqlite');
  const { settings } = await deskApi(server, 'routing');
  const rule = (by, value) => ({ rules: [{ by, value, owner: asha.id }] });
  for (const bad of [
    rule('domain', ' , '),
    rule('domain', 'bank!.in'),
    rule('country', 'India'),
    { hours: { ...settings.hours, days: [] } },
  ])
    expect((await changeRouting(server, bad)).status).toBe(400);
  await changeRouting(server, { reminds: false });
  expect((await deskApi(server, 'routing', { ...settings, assigns: false, seen: settings })).status).toBe(409);

  const dev = await signInAs(server, ['sales'], 'dev');
  const setPage = async ({ id }, bookingUrl) =>
    (await dev.api(`people/${id}/availability`, { backOn: null, bookingUrl })).status;
  expect([
    await setPage(asha, 'https://calendar.example/dev'),
    await setPage(dev, 'javascript:alert(1)'),
    await setPage(dev, 'my page'),
    await setPage(dev, 'https://calendar.example/dev'),
  ]).toEqual([403, 400, 400, 200]);
});
