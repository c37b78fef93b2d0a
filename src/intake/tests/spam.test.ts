import { expect, test } from 'vitest';
import { allSent, startMailingServer } from '../../../test/support/mail';
import { runCli } from '../../../test/support/processes';
import { sampleLead } from '../../../test/support/sample-leads';
import { allLeads } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, scratchEnv, scratchStore, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { listSubscribers } from '../../audience/queries/subscribers';
import { discardByIds } from '../../inbox/discard';
import { countLeads } from '../../leads/queries/count';
import { insertLeads } from '../../leads/queries/insert';
import { findLead } from '../../leads/queries/read';
import { leadsMatching } from '../../leads/queries/spam';
import { timestamp } from '../../store/schema';
import { createIntake } from '../intake';

const mail = { name: 'email', visitorMailsPerHour: 200 };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const pitch = 'We offer first-page rankings for your website at a very low price';

onEachDatabase((engine) => {
  async function screening(leadsPerMinute = 30) {
    const store = await scratchStore(engine);
    const intake = createIntake(
      store,
      () => [mail],
      () => shared,
      leadsPerMinute,
    );
    const take = async (changes = {}, agoMs = 0) =>
      intake({ ...(await newLead(demoRequest(changes))), receivedAt: timestamp(-agoMs) });
    const reasonFor = async (...given) => (await findLead(store.db, (await take(...given)).id)).heldReason;
    return { store, take, reasonFor, passed: () => countLeads(store.db, { held: false }) };
  }

  test('link markup is held, and pasted addresses and code are not', async () => {
    const { reasonFor } = await screening(0);
    const links = 'Seen today: https://a.example/login, http://b.example/?x=[1] and hxxp://c[.]example. See [link].';
    for (const message of [links, '<script src="https://a.example"></script>', 'if (a <a && b) list[url]']) {
      expect(await reasonFor({ message })).toBeUndefined();
    }
    for (const text of [
      '<A class=x HREF="//a.example">',
      '[url=a.example]x[/url]',
      '[URL]http://a',
      '[x](https://a)',
    ]) {
      expect([await reasonFor({ message: text }), await reasonFor({ company: text })]).toEqual(
        Array(2).fill('link-markup'),
      );
    }
    expect(await reasonFor({ leaveEmpty: 'x' })).toBe('trap');
  });

  test('the same long text is held from the fifth address on, for a day', async () => {
    const { take, reasonFor, passed } = await screening();
    await times(6, () => take({ message: pitch }, 25 * 3_600_000));
    await times(6, (n) => take({ message: pitch, email: 'asha@example.com', company: `Try ${n}` }));
    await times(6, () => take({ message: 'Please call me back.' }));
    const before = await passed();

    await times(6, () => take({ message: pitch }));
    expect((await passed()) - before).toBe(3);
    expect(await reasonFor({ message: ` ${pitch.toUpperCase()}!!` })).toBe('repeated-text');
  });

  test('a flood is held and mails nobody, while other forms and later leads go through', async () => {
    const { store, take, reasonFor, passed } = await screening();
    const burst = await times(600, () => newLead());
    const intake = createIntake(
      store,
      () => [mail],
      () => shared,
      30,
    );
    await Promise.all(burst.map((lead) => intake({ ...lead, receivedAt: timestamp(-20_000) })));

    expect([await passed(), await countLeads(store.db, { heldReason: 'flood' })]).toEqual([50, 550]);
    for (const outbox of ['deliveries', 'visitor_mail']) {
      expect(await store.db.selectFrom(outbox).select('lead_id').execute()).toHaveLength(50);
    }
    expect(await reasonFor({ form: 'cta-demo' }, 20_000)).toBeUndefined();
    expect((await findLead(store.db, (await take()).id)).held).toBe(false);
  });

  test('a flood spread over forms, or over an hour, is throttled', async () => {
    const wide = await screening();
    const forms = ['home-demo', 'cta-demo', 'cta-sales', 'xdr-demo', 'enterprise', 'smb', 'government', 'get-started'];
    await times(360, (n) => wide.take({ form: forms[n % 8] }));
    expect(await wide.passed()).toBe(300);

    const slow = await screening();
    const earlier = (n) => ({ ...sampleLead(0), form: 'home-demo', receivedAt: timestamp(-120_000 - n * 5000) });
    await insertLeads(slow.store.db, await times(399, earlier));
    expect([await slow.reasonFor(), await slow.reasonFor()]).toEqual([undefined, 'flood']);
  });

  test('a site that is usually busy accepts more, and with no rate limit neither volume nor repetition is held', async () => {
    const busy = await screening();
    for (let day = 1; day <= 6; day++) {
      const past = () => ({ ...sampleLead(0), receivedAt: timestamp(-day * 86_400_000) });
      await insertLeads(busy.store.db, await times(1120, past));
    }
    await times(150, () => busy.take());
    expect((await busy.passed()) - 6720).toBe(100);

    const bulk = await screening(0);
    await times(150, () => bulk.take({ message: pitch }));
    expect(await bulk.passed()).toBe(150);
  });

  test('discarding cancels what was queued, and ends only the subscriptions that the spam began', async () => {
    const { store, take } = await screening();
    await take({ form: 'subscribe', email: 'real@example.com' }, 3_600_000);
    await take({ form: 'subscribe', email: 'REAL@example.com' });
    await take({ form: 'subscribe', email: 'stranger@example.com' });

    const recent = await leadsMatching(store.db, { since: timestamp(-600_000) });
    expect(
      await discardByIds(
        store,
        recent.map(({ id }) => id),
      ),
    ).toBe(2);
    for (const outbox of ['deliveries', 'visitor_mail']) {
      expect(await store.db.selectFrom(outbox).select('lead_id').execute()).toHaveLength(1);
    }
    expect(await listSubscribers(store.db, {}, { limit: 9 })).toMatchObject([{ email: 'real@example.com' }]);
  });
});

test('the server answers held spam as it does any lead, and sends nothing for it', async () => {
  const { smtp, server } = await startMailingServer('sqlite', { LEADS_PER_MINUTE: '30' });
  const replies = await times(6, () => postLead(server.url, demoRequest({ message: pitch })));
  await allSent(server.store);
  expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(201));
  expect(smtp.received.filter(({ subject }) => !subject.includes('attention'))).toHaveLength(8);
});

test('leads discard needs a choice and --yes, and spares what was answered', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  const intake = createIntake(
    store,
    () => [],
    () => shared,
  );
  const add = async (changes, more = {}) => (await intake({ ...(await newLead(demoRequest(changes))), ...more })).id;
  await add({ message: '[url=a.example]casino[/url]' });
  await add({ message: 'casino' });
  const [answered, named] = [await add({ message: 'casino' }, { answeredAt: timestamp() }), await add()];
  const leads = (...args) => runCli(['leads', ...args], env);

  const [none, blank, unsure, list] = await Promise.all([
    leads('discard', '--search', ' ', '--yes'),
    leads('discard', '--form', 'home-demo', '--search', '', '--yes'),
    leads('discard', '--search', 'casino'),
    leads('list'),
  ]);
  expect(none).toMatchObject({ code: 1, stderr: expect.stringContaining('Say what to discard') });
  expect(blank).toMatchObject({ code: 1, stderr: expect.stringContaining('--search is empty') });
  expect(unsure).toMatchObject({ code: 1, stderr: expect.stringContaining('2 leads for good (1 held, 1 not held)') });
  expect(list.stdout).toContain('held:link-markup');
  expect(await allLeads(store)).toHaveLength(4);

  await Promise.all([leads('discard', '--search', 'casino', '--yes'), leads('discard', named.toUpperCase(), '--yes')]);
  expect(await allLeads(store)).toMatchObject([{ id: answered }]);
  expect(await store.db.selectFrom('audit_events').selectAll().orderBy('detail').execute()).toMatchObject([
    { via: 'command', action: 'leads-discarded', detail: '1 lead' },
    { via: 'command', action: 'leads-discarded', detail: '2 leads' },
  ]);
});
