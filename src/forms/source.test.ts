import { expect, test } from 'vitest';
import { readSource, reportablePath, sourceInQuery } from './source';

test('a source keeps known text, cut to size, and drops the rest', () => {
  const sent = {
    page: ' /a\r\nb ',
    topic: ['x'],
    gclid: 7,
    utm_term: '',
    referrer: `${'r'.repeat(499)}🙏`,
    other: 'x',
  };
  expect(readSource(sent)).toEqual({ page: '/a b', referrer: 'r'.repeat(499) });
});

test('a reported path holds no credential or address', () => {
  const url = new URL('https://example.com/a?utm_source=x&access_token=1&code=2&Email=3#part');
  expect(reportablePath(url)).toBe('/a?utm_source=x');
  expect(reportablePath(new URL('https://example.com/a?token=1'))).toBe('/a');
});

test('a query gives the campaign and topic, but cannot say where the visitor was', () => {
  expect(sourceInQuery('?utm_campaign=a+b&topic=t&page=2&referrer=r')).toEqual({ utm_campaign: 'a b', topic: 't' });
});

test.for([
  '?utm_source=li&utm_campaign=q4',
  '#utm_source=li&utm_campaign=q4',
  '#form?utm_source=li&utm_campaign=q4',
  '?utm_source=li&utm_campaign=q4#form',
  '?a=b?utm_source=li?utm_campaign=q4',
  '?UTM_Source=li&amp;utm-campaign=q4',
  '?utm_source%3Dli%26utm_campaign%3Dq4',
  '?%20utm_source=li&%20utm_campaign=q4',
  '?utm_source%20=%20li+&+utm_campaign+=q4',
  '# utm_source=li&%0D%0Autm_campaign%C2%A0=q4',
  '?utm%20source=li&utm_%20campaign=q4',
  '?utm_source=li&utm_campaign=q4.',
  '?utm_source=li&utm_campaign=q4).',
])('%s gives its campaign', (query) => expect(sourceInQuery(query)).toEqual({ utm_source: 'li', utm_campaign: 'q4' }));

test('stray spaces are removed from the names of other parameters too', () =>
  expect(sourceInQuery('?%20service=soc&topic%20=t&+gclid=g')).toEqual({ service: 'soc', topic: 't', gclid: 'g' }));

test('a click id loses its sentence’s full stop, and a campaign keeps its own brackets', () => {
  expect(sourceInQuery('?gclid=abc.')).toEqual({ gclid: 'abc' });
  expect(sourceInQuery('?utm_campaign=q4(india).')).toEqual({ utm_campaign: 'q4(india)' });
});
