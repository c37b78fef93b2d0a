import { expect, test } from 'vitest';
import { shared } from '../../../test/support/shared-documents';
import { isWording, mapTexts } from '../../content/map-texts';
import { createSiteView, renderBlocks } from '../render';
import { blocks } from '.';

const plan = { name: 'Gold & more', price: '₹1', points: ['One'], action: { label: 'Buy', form: 'cta-sales' } };
const parse = (...packages) => blocks.schema.safeParse({ type: 'packages', title: 'Plans', packages });

test.each([
  [{ form: 'cta-sales' }, '/forms/cta-sales?page=%2Fplans&topic=Gold+%26+more'],
  [{ form: 'cta-sales', topic: 'Own' }, '/forms/cta-sales?page=%2Fplans&topic=Own'],
  [{ href: '/contact?a=1#form' }, '/contact?a=1&topic=Gold+%26+more#form'],
  [{ href: '#form' }, '/plans?topic=Gold+%26+more#form'],
  [{ href: '/media/plans.pdf' }, '/media/plans.pdf'],
  [{ href: 'https://example.com/buy' }, 'https://example.com/buy'],
])('the button %j tells the site’s own forms which package it was', (button, href) => {
  const view = createSiteView(shared, { css: '', script: '/main.js', font: '/font.woff2' }, { path: '/plans' });
  const html = renderBlocks(view, { title: 'Plans' }, [parse({ ...plan, action: { label: 'Buy', ...button } }).data]);
  expect(/href="([^"]*)"[^>]*>Buy</.exec(html)[1].replaceAll('&amp;', '&')).toBe(href);
});

test('a translated package is recorded by its English name', () => {
  const translated = mapTexts(blocks.schema, parse(plan).data, (text, meta) => (isWording(meta) ? 'सोना' : text));
  expect(translated.packages).toMatchObject([{ name: 'सोना', action: { topic: plan.name } }]);
});

test('only one package can be picked out', () => {
  const picked = { ...plan, badge: 'Best' };
  expect(parse(plan, picked).success).toBe(true);
  expect(parse(picked, picked).error.issues).toMatchObject([{ path: ['packages'] }]);
});
