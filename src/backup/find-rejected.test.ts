import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRejected } from './find-rejected';

/** A site in which an update may need others, have a fault of its own, or break a document that is not restored. */
function siteOf(specs) {
  const updates = specs.map((spec, index) => ({ ...spec, document: `${index}`, path: `${index}`, data: {} }));
  let checks = 0;
  async function check(group) {
    checks++;
    const has = (index) => index >= updates.length || group.includes(updates[index]);
    const own = group.filter(({ needs = [], fault }) => fault === 'own' || !needs.every(has));
    const others = group.filter(({ fault }) => fault === 'other');
    // Like the real checker, it stops at the first kind of fault.
    if (own.length) return own.map(({ path }) => ({ file: path, message: 'is faulty' }));
    return others.map(({ path }) => ({ file: 'other', message: `is broken by ${path}` }));
  }
  return { updates, check, checks: () => checks };
}

test('what is not rejected has no faults, and an update that needs nothing is rejected only for its own', async () => {
  const spec = fc.record({
    needs: fc.array(fc.nat(15), { maxLength: 2 }),
    fault: fc.constantFrom('none', 'none', 'none', 'own', 'other'),
  });
  const property = fc.asyncProperty(fc.array(spec, { maxLength: 12 }), async (specs) => {
    const { updates, check } = siteOf(specs);
    const rejected = await findRejected(updates, check);
    expect(await check(updates.filter((update) => !rejected.has(update)))).toEqual([]);
    for (const update of updates.filter(({ needs }) => needs.length === 0))
      expect(rejected.has(update)).toBe(update.fault !== 'none');
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a thousand updates take few checks', async () => {
  const faultOf = (index) => (index === 601 ? 'other' : index % 2 ? 'none' : 'own');
  const { updates, check, checks } = siteOf(Array.from({ length: 1000 }, (_, index) => ({ fault: faultOf(index) })));

  expect((await findRejected(updates, check)).size).toBe(501);
  expect(checks()).toBeLessThan(20);
});
