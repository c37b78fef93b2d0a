import { expect, test } from 'vitest';
import { onEachDatabase, scratchStore } from '../../../test/support/stores';
import { createMissCounter } from '../miss-counter';
import { missedAddress } from '../missed-address';
import { dismissMiss, listMisses, maxStoredMisses, pruneMisses } from '../queries/not-found';

test.each([
  ['/Old-Pricing/?utm_source=mail&email=asha@bank.test', '/old-pricing'],
  ['/?token=secret&p=12', '/?p=12'],
  ['/team.php?id=7', '/team.php?id=7'],
  [encodeURI('/हिंदी'), '/हिंदी'],
  ['/2020/01/02/cve-2021-44228-log4j-explained', '/2020/01/02/cve-2021-44228-log4j-explained'],
  ['/wp-content/uploads/2020/01/Logo-300x200@2x.png', '/wp-content/uploads/2020/01/logo-300x200@2x.png'],
  ['/AnnualReportForPartners2020.pdf', '/annualreportforpartners2020.pdf'],
])('%s is listed as %s', (url, address) => {
  expect(missedAddress(url)).toBe(address);
});

test.each([
  '/?utm_source=mail',
  '/people/asha@bank.test',
  '/people/asha%40bank.test',
  '/people/asha%2540bank.test',
  '/call/+91-98765-43210',
  '/?p=9876543210',
  '/x/3f2504e0-4f89-11d3-9a0c-0305e82c3301',
  '/x/5d41402abc4b2a76',
  '/x/Zk-9qW_xT2b-LmQ_7vRa',
  '/reset-password/abc',
  '/_preview/secret/about',
  '/old&token=abc',
  '/.env',
  '/blog/wp-login.php',
  '/wp-content/plugins/a/readme.txt',
  '/a/%2e%2e/b',
  '/%3Cscript%3E',
  '/old/*',
  '/apple-touch-icon.png',
  `/${'long/'.repeat(50)}`,
])('%s is not listed', (url) => {
  expect(missedAddress(url)).toBeUndefined();
});

onEachDatabase((engine) => {
  test('a flood of addresses fills neither the store nor the top of the list', async () => {
    const store = await scratchStore(engine);
    const counter = createMissCounter(store);
    for (let round = 0; round < 12; round++) {
      if (round >= 8) counter.count('/popular');
      // Each is asked for twice, so the popular address is at first pushed out of the store.
      for (let at = 0; at < 4000; at++) counter.count(`/junk/${round}/${at >> 1}`);
      await counter.flush();
    }
    const listed = await listMisses(store.db);
    expect(listed[0]).toMatchObject({ address: '/popular', hits: 4 });
    expect(await store.db.selectFrom('not_found').selectAll().execute()).toHaveLength(maxStoredMisses);
  });

  test('instances add up, a dismissed address stays away, and an old one goes', async () => {
    const store = await scratchStore(engine);
    const counters = [createMissCounter(store), createMissCounter(store)];
    for (const counter of [...counters, ...counters]) {
      for (const url of ['/kept', '/dismissed', '/stale']) counter.count(url);
      await counter.flush();
      if (counter === counters[0]) await dismissMiss(store.db, '/dismissed');
    }
    await store.db.updateTable('not_found').set({ last_at: '2020-01-01' }).where('address', '=', '/stale').execute();
    await pruneMisses(store.db);
    expect(await listMisses(store.db)).toMatchObject([{ address: '/kept', hits: 4 }]);
  });
});
