import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from '../../../test/support/awkward-text';
import { askDesk, signedIn } from '../../../test/support/desk';
import { classIds, compoundFile, docx, pdf } from '../../../test/support/resumes';
import { startTestServer } from '../../../test/support/server';
import { refusal } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, multipart, postLead } from '../../../test/support/submissions';
import { readToken } from '../../audience/subscription-links';
import { isEmail, normaliseEmail } from '../../forms/email';
import { normalise } from '../../forms/normalise';
import { readSource, reportablePath, sourceInQuery } from '../../forms/source';
import { networkOf } from '../../http/network';
import { emailKey, foldText } from '../../store/keys';
import { resumeContentError, sanitiseFileName } from '../resume';

const seed = 20_261_225;
const check = (property, numRuns = 500) => fc.assert(property, { seed, numRuns });

/** One of these files with a few bytes changed, and perhaps cut short. */
const damaged = (files) =>
  fc
    .tuple(fc.constantFrom(...files), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 8 }), fc.option(fc.nat()))
    .map(([file, changes, end]) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return end === null || end % 3 ? bytes : bytes.subarray(0, end % bytes.length);
    });

test('no text makes a parser throw, or give more than its limit', () => {
  check(
    fc.property(awkwardText, (text) => {
      isEmail(normaliseEmail(text));
      emailKey(text);
      reportablePath({ pathname: '/', search: text });
      expect(sanitiseFileName(text)).toSatisfy((name) => name.length <= 200 && !/[/\\\p{Cc}\p{Cs}]/u.test(name));
      expect(networkOf(text).length).toBeLessThanOrEqual(100);
      expect(readToken(text) ?? '').toMatch(/^([0-9a-f]{32})?$/);
      for (const value of Object.values({ ...readSource({ page: text }), ...sourceInQuery(`topic=${text}`) })) {
        expect(value).toSatisfy((line) => line.length <= 500 && line.isWellFormed());
      }
    }),
  );
});

test('any spelling of an IPv6 address has a network', () => {
  check(fc.property(fc.ipV6(), (address) => expect(networkOf(address)).toMatch(/^(\d+[:.]){3}\d+$/) && true));
});

test('normalising matches NFKC on real text, and never sorts a long run of marks', () => {
  check(fc.property(fc.string({ unit: 'grapheme' }), (text) => normalise(text) === text.normalize('NFKC')));
  const [above, below] = ['\u0301', '\u0316'];
  const long = `x${above.repeat(300)}${below.repeat(300)}`;
  expect(foldText(long).indexOf(below)).toBeGreaterThan(300);
  expect(normaliseEmail(long)).toBe(long);
});

test('a damaged resume is accepted or refused, and never throws', async () => {
  const files = damaged([pdf(), docx.word(), docx.libreOffice(), compoundFile(classIds.word), compoundFile()]);
  await check(
    fc.asyncProperty(files, fc.constantFrom('pdf', 'doc', 'docx'), async (content, extension) => {
      const error = await resumeContentError({ name: `cv.${extension}`, size: content.length, content }, refusal);
      expect(error ?? 'Resume').toMatch(/^Resume/);
    }),
  );
});

onEachDatabase((engine) => {
  test('no value in any field of either port is a server error', async () => {
    const server = await startTestServer({}, engine);
    const fields = ['firstName', 'email', 'company', 'message', 'page', 'utm_campaign', 'submissionId', 'form'];
    await check(
      fc.asyncProperty(fc.constantFrom(...fields), fc.oneof(awkwardText, fc.jsonValue()), async (field, value) => {
        expect((await postLead(server.url, demoRequest({ [field]: value }))).status).toBeOneOf([201, 422]);
      }),
      80,
    );
    const asks = [
      'leads?view=leads&text=',
      'leads?view=leads&older=',
      'subscribers?newer=',
      'holdings?email=@',
      'leads/',
    ];
    await check(
      fc.asyncProperty(fc.constantFrom(...asks), awkwardText, async (ask, text) => {
        const path = `/api/${ask}${encodeURIComponent(text.slice(0, 600).toWellFormed())}`;
        expect((await askDesk(server, path, signedIn(server))).status).toBeLessThan(500);
      }),
      80,
    );
  });
});

test('a damaged multipart body is answered, and never with a server error', async () => {
  const { url } = await startTestServer();
  const encoded = new Response(multipart(demoRequest({ email: 'a@example.com', resume: new File([pdf()], 'cv.pdf') })));
  const [, boundary] = encoded.headers.get('content-type').split('=');
  const whole = Buffer.from((await encoded.text()).replaceAll(boundary, 'edge'));
  const headers = { accept: 'application/json', 'content-type': 'multipart/form-data; boundary=edge' };
  await check(
    fc.asyncProperty(damaged([whole]), async (body) => {
      const reply = await fetch(`${url}/api/leads`, { method: 'POST', headers, body });
      expect(reply.status, await reply.text()).toBeLessThan(500);
    }),
    150,
  );
});
