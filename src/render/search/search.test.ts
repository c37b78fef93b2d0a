import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { openSiteDatabase } from '../site-database';
import { searchIn } from './search';
import { updateSearchIndex } from './write-index';

const folder = mkdtempSync(join(tmpdir(), 'xdr-site-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Gives the index these pages, in place of any that it has at their addresses. */
function searchOf(name, pages) {
  const database = databases[name];
  const rows = pages.map(({ path, ...page }) => {
    database.put(path, Buffer.from(page.text));
    return { section: 'searched', key: path, json: JSON.stringify({ ...page, text: path }) };
  });
  updateSearchIndex(database, rows);
  return (query) => {
    const { paths, corrected, describe } = searchIn(database)(query);
    return { matches: paths.map((path) => ({ path, ...describe(path) })), corrected };
  };
}
const databases = {
  fixed: openSiteDatabase(join(folder, 'fixed')),
  changing: openSiteDatabase(join(folder, 'changing')),
};

const filler = 'Nothing of note was seen all day. '.repeat(12);
const entries = [
  [
    'logons',
    'Logons',
    'Event 4624 could show ransomware (T1110.003). In each case the policy does hold.',
    ['Identity'],
  ],
  ['extortion', 'Ransomware', 'The affiliate’s playbook, at a café, saw event 4625 on one instance. Its ID is social.'],
  [
    'buckets',
    'Buckets',
    `Check logon_type=3, an IP, VMs and ATT&CK. ${filler}A multi-cloud organisation has policies. ${filler}`,
  ],
  ['hindi', 'सुरक्षा', 'यह काम है। Multicloud phishing, analysed.'],
  ['less', 'कम', 'பாதுகாப்பு கொள்கை analysts'],
].map(([path, title, text, tags]) => ({ path, title, description: '', text, tags }));
const find = searchOf('fixed', entries);

test.each([
  ['ransomware', 'extortion logons'],
  ['  RANSOM ', 'extortion logons'],
  ['ransomware playbooks', 'extortion'],
  ["affiliate's", 'extortion'],
  ['cafe', 'extortion'],
  ['t1110.003', 'logons'],
  ['T1110', 'logons'],
  ['"att&ck"', 'buckets'],
  ['4624', 'logons'],
  ['Event4624', 'logons'],
  ['identities', 'logons'],
  ['policy', 'logons buckets'],
  ['policies', 'logons buckets'],
  ['multicloud', 'hindi buckets'],
  ['multi-cloud', 'hindi buckets'],
  ['cloud', 'buckets'],
  ['analysis', 'hindi'],
  ['analyze', 'hindi'],
  ['IPs', 'buckets'],
  ['IDs', 'extortion'],
  ['VM', 'buckets'],
  ['vms', 'buckets'],
  ['organizations', 'buckets'],
  ['ransomware-playbook', 'extortion'],
  ['काम', 'hindi'],
  ['कम', 'less'],
  ['கொள்கை', 'less'],
])('%j finds %s, as typed', (query, paths) => {
  const { matches, corrected } = find(query);
  expect(matches.map(({ path }) => path).join(' ')).toBe(paths);
  expect(corrected).toBeUndefined();
});

test.each([
  'DDoS',
  'ddos',
  'CASB',
  'casb',
  'IDS',
  'IPS',
  'SOC',
  '4626',
  '462',
  'vishing',
  'chick',
  'eventz',
  'insurance',
  'कमी',
  'playbok zebra',
  '(*[',
  'title: NEAR("zebra" OR policy)',
])('%j finds nothing', (query) => expect(find(query)).toEqual({ matches: [] }));

test.each([
  ['playbok', 'playbook'],
  ['chekc', 'check'],
  ['Event idnetity', 'Event identity'],
  ['afilliate', 'affiliate'],
])('%j is corrected to %j, and says so', (query, corrected) => {
  expect(find(query)).toMatchObject({ matches: [{}], corrected });
});

test('a result shows the passage that contains the most query words', () => {
  const [{ passage }] = find('policy multicloud').matches;
  expect(passage.slice(0, 4)).toEqual(['A ', 'multi-cloud', ' organisation has ', 'policies']);
  expect(passage.join('')).toMatch(/^.{150,220} …$/);
});

test('words that a page no longer has are neither found nor offered as corrections', () => {
  const withText = (text) => searchOf('changing', [{ path: '/', title: '', description: '', text }]);
  expect(withText('embargoed')('embargeod').corrected).toBe('embargoed');
  expect(['embargoed', 'embargeod', 'embar'].map(withText('public'))).toEqual(Array(3).fill({ matches: [] }));
});

test('any word finds the text that contains it, with a passage taken from that text', () => {
  const word = fc.string({ unit: fc.constantFrom(..."abesé1.-&'’_काि(<"), maxLength: 9 }).map((rest) => `x${rest}`);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 60 }), fc.nat(), (words, at) => {
      const text = words.join(' ');
      const search = searchOf('changing', [{ path: '/', title: '', description: '', text }]);
      const [{ passage }] = search(words[at % words.length]).matches;
      expect(text).toContain(passage.join('').replace(/^… | …$/g, ''));
    }),
    { seed: 5, numRuns: 200 },
  );
});
