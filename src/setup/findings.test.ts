import { expect, test } from 'vitest';
import { shared } from '../../test/support/shared-documents';
import { isExample } from '../lib/example-address';
import { loadSettings } from '../settings/settings';
import { sampleFindings } from './sample-findings';
import { addressFindings, retentionFindings } from './setting-findings';
import { vendorFindings } from './vendor-findings';

const ready = {
  ...shared.vendor,
  url: 'https://www.vendor.test/',
  bookingUrl: 'https://booking.test',
  email: { sales: 'a@vendor.test', careers: 'a@vendor.test', privacy: 'a@vendor.test', security: 'a@vendor.test' },
  leaders: [{ role: 'Chair', name: 'A. N. Other', profileUrl: '' }],
  certifications: [{ name: 'Standard', scope: '', identifier: 'X-1' }],
  recognitions: [],
  legal: { ...shared.vendor.legal, retentionDays: 30, reviewed: true },
  securityTxtExpires: '2030-06-01',
  copyrightYear: 2030,
};
const siteWith = (vendor, pages = {}) => ({
  content: { vendor: { ...ready, ...vendor }, pages, jobs: {} },
  at: (_file, ...field) => ({ where: field.join('.') }),
});
const places = (findings) => findings.flatMap((each) => each.items ?? each).map(({ place }) => place.where);

test.each([
  [{}, []],
  [{ copyrightYear: 2029 }, ['copyrightYear']],
  [{ email: { ...ready.email, privacy: 'Privacy@EXAMPLE.com' } }, ['email.privacy']],
  [{ social: { X: 'https://example.org/us' } }, ['social.X']],
  [{ leaders: [{ role: 'Chair', name: '', profileUrl: '' }] }, ['leaders.0.name']],
  [{ recognitions: [{ name: 'Scheme', scope: '', identifier: '' }] }, ['recognitions.0.identifier']],
  [{ legal: { ...ready.legal, reviewed: false } }, ['legal.reviewed']],
  ...['2029-12-31', '2030-01-20', '2031-02-01', 'soon'].map((date) => [
    { securityTxtExpires: date },
    ['securityTxtExpires'],
  ]),
])('the vendor facts with %j', (change, expected) => {
  const site = siteWith(change);
  expect(places([...vendorFindings(site, new Date('2030-01-01')), ...sampleFindings(site)])).toEqual(expected);
});

const [example, real] = ['https://www.example.com', 'https://www.vendor.test'];

test.each([
  [real, '', undefined],
  [real, real, undefined],
  [example, real, undefined],
  [example, '', /does not know/],
  [example, example, /does not know/],
  [example, 'http://[::1]:3000', /does not know/],
  [real, 'http://www.vendor.test', /two public addresses/],
])('the company’s address %s with SITE_URL=%s', (url, SITE_URL, title) => {
  const findings = addressFindings(siteWith({ url }), loadSettings({ SITE_URL }));
  expect(findings).toMatchObject(title ? [{ title: expect.stringMatching(title) }] : []);
});

test.each([
  [{}, 30, []],
  [{}, undefined, ['Settings › Personal data']],
  [{}, 60, ['Settings › Personal data']],
  [{ RETENTION_DAYS: '365' }, 365, ['legal.retentionDays']],
])('retention with %j, purging after %s days', (env, days, expected) => {
  expect(places(retentionFindings(siteWith({}), loadSettings(env), days))).toEqual(expected);
});

test('samples are found at any depth, by page and block', () => {
  const blocks = [
    { type: 'case-studies', sample: 'Sample' },
    { type: 'quotes', items: [{ sample: true }, { sample: false }, { sample: true }] },
  ];
  expect(sampleFindings(siteWith({}, { page: { blocks } }))).toMatchObject([
    { items: [{ place: { where: 'blocks.1' }, title: expect.stringContaining('2 samples') }] },
  ]);
});

test('a real address that only resembles an example is left alone', () => {
  expect(['a@myexample.com', 'https://example.com.au', 'https://example.community'].filter(isExample)).toEqual([]);
});
