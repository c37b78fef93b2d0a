import { expect, test } from 'vitest';
import { shared } from '../../test/support/shared-documents';
import { isExample } from '../lib/example-address';
import { loadSettings } from '../settings/settings';
import { sampleFindings } from './sample-findings';
import { settingFindings } from './setting-findings';
import { vendorFindings } from './vendor-findings';

const site = shared.vendor;
const ready = {
  ...site,
  name: 'Testname',
  url: 'https://www.vendor.test/',
  email: { sales: 'a@vendor.test', careers: 'a@vendor.test', privacy: 'a@vendor.test', security: 'a@vendor.test' },
  leaders: [{ role: 'Chair', name: 'A. N. Other', profileUrl: '' }],
  certifications: [{ name: 'Standard', scope: '', identifier: 'X-1' }],
  recognitions: [],
  legal: { ...site.legal, retentionDays: 30, reviewed: true },
  securityTxtExpires: '2030-06-01',
};
const today = new Date('2030-01-01');
const places = (findings) => findings.map(({ where }) => where.replace(/.*vendor\.yaml, /, ''));

test.each([
  [{}, []],
  [{ email: { ...ready.email, privacy: 'Privacy@EXAMPLE.com' } }, ['email.privacy']],
  [{ social: { X: 'https://example.org/us' } }, ['social.X']],
  [{ leaders: [{ role: 'Chair', name: ' ', profileUrl: '' }] }, ['leaders']],
  [{ recognitions: [{ name: 'Scheme', scope: '', identifier: '' }] }, ['recognitions']],
  [{ legal: { ...ready.legal, reviewed: false } }, ['legal.reviewed', 'legal.reviewed', 'legal.reviewed']],
  ...['2029-12-31', '2030-01-20', '2031-02-01', 'soon'].map((date) => [
    { securityTxtExpires: date },
    ['securityTxtExpires'],
  ]),
])('the vendor facts with %j', (change, expected) => {
  expect(places(vendorFindings({ ...ready, ...change }, today))).toEqual(expected);
});

const mail = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'site@vendor.test', SALES_EMAIL: 'sales@vendor.test' };
const readyEnv = { ...mail, SITE_URL: 'https://www.vendor.test', RETENTION_DAYS: '30' };

test.each([
  [{}, []],
  [{ RETENTION_DAYS: '' }, ['legal.retentionDays']],
  [{ RETENTION_DAYS: '365' }, ['legal.retentionDays']],
  [{ SITE_URL: 'http://www.vendor.test' }, ['SITE_URL']],
  [{ SALES_EMAIL: 'sales@example.com' }, ['SALES_EMAIL']],
  [{ SMTP_URL: '', MAIL_FROM: '', SALES_EMAIL: '' }, [expect.stringContaining('SMTP_URL')]],
])('the settings with %j', (change, expected) => {
  expect(places(settingFindings(loadSettings({ ...readyEnv, ...change }), { ...shared, vendor: ready }))).toEqual(
    expected,
  );
});

test('samples are found at any depth, by page and block', () => {
  const blocks = [
    { type: 'labels', sample: 'Sample' },
    { type: 'quotes', items: [{ sample: true }, { sample: false }, { sample: true }] },
  ];
  expect(sampleFindings({ page: { blocks } })).toMatchObject([
    { where: 'pages/page.yaml, block 2 (quotes)', problem: expect.stringContaining('2 entries') },
  ]);
});

test('a real address that only resembles an example is left alone', () => {
  expect(['a@myexample.com', 'https://example.com.au', 'https://example.community'].filter(isExample)).toEqual([]);
});
