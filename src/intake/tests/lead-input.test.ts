import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { classIds, compoundFile, docx, pdf, plainZip, zip64Docx, zippedDocx } from '../../../test/support/resumes';
import { startTestServer } from '../../../test/support/server';
import { refusal } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, multipart, partnerApplication, postLead } from '../../../test/support/submissions';
import { resumeMaxBytes } from '../../forms/fields';
import { timestamp } from '../../store/schema';

const mustPass = {
  firstName: ["D'Souza", 'प्रिया', 'K. S.', 'R'],
  company: ['Rao & Sons'],
  name: ['Kavitha'],
  email: [
    "anil.d'souza@example.com",
    'asha+xdr@example.com',
    'r&d@example.com',
    'Asha@EXAMPLE.com',
    'priya@उदाहरण.भारत',
  ],
  phone: ['+91 55501 00123', '(040) 5550-1234', '+1.202.555.0100 ext. 12'],
  message: ['We have <500 "critical" hosts 🙏🏽', '<script>alert(1)</script>', `${'க\n'.repeat(999)}ab`],
};

const encodings = {
  JSON: (values) => new Blob([JSON.stringify(values)], { type: 'application/json' }),
  urlencoded: (values) => new URLSearchParams(values),
  multipart,
};

onEachDatabase((engine) => {
  test.for(Object.keys(encodings))('what people really type is stored as typed, sent as %s', async (encoding) => {
    const server = await startTestServer({}, engine);
    for (const [field, values] of Object.entries(mustPass)) {
      for (const value of values) {
        const form = field === 'name' || field === 'message' ? 'contact' : 'partner';
        const body = encodings[encoding](partnerApplication({ form, name: 'A', message: 'B', [field]: value }));
        const response = await fetch(`${server.url}/api/leads`, {
          method: 'POST',
          headers: { accept: 'application/json' },
          body,
        });
        const { id } = await response.json();
        expect(response.status, value).toBe(201);
        expect((await server.leads()).find((lead) => lead.id === id).fields[field]).toBe(value);
      }
    }
  });

  test('a reused submission id is a duplicate only with the same content, however much later', async () => {
    const server = await startTestServer({}, engine);
    const sent = application(new File([pdf()], 'cv.pdf'), { submissionId: randomUUID(), page: '/a' });
    const { id } = await postLead(server.url, sent);
    await server.store.db
      .updateTable('leads')
      .set({ received_at: timestamp(-86_400_000) })
      .execute();

    const retry = { ...sent, page: '/b', name: ` ${sent.name} `, submissionId: sent.submissionId.toUpperCase() };
    expect(await postLead(server.url, retry)).toMatchObject({ status: 200, id });
    for (const change of [
      { phone: '1' },
      { resume: new File([pdf(200, 33)], 'cv.pdf') },
      { submissionId: randomUUID() },
    ]) {
      expect((await postLead(server.url, { ...sent, ...change })).status).toBe(201);
    }
  });

  test('with no id, the same form and fields are one lead for ten minutes', async () => {
    const server = await startTestServer({}, engine);
    const age = (minutes) =>
      server.store.db
        .updateTable('leads')
        .set({ received_at: timestamp(-minutes * 60_000) })
        .execute();
    const sent = demoRequest();
    const { id } = await postLead(server.url, sent);

    await age(9);
    expect(await postLead(server.url, sent)).toMatchObject({ status: 200, id });
    expect((await postLead(server.url, { ...sent, form: 'smb' })).status).toBe(201);
    await age(11);
    expect((await postLead(server.url, sent)).status).toBe(201);
  });

  test('a malformed source never fails a submission', async () => {
    const server = await startTestServer({}, engine);
    const source = {
      page: { a: 1 },
      topic: 'a\0b\ud800',
      referrer: 'r'.repeat(50_000),
      utm_campaign: `${'c'.repeat(99)}🙏`,
    };
    expect((await postLead(server.url, demoRequest(source))).status).toBe(201);
    expect((await server.leads())[0].source).toEqual({
      topic: 'a b',
      referrer: 'r'.repeat(500),
      utm_campaign: source.utm_campaign,
    });
  });
});

test('JSON as Windows editors save it is the same lead', async () => {
  const { url } = await startTestServer();
  const sent = demoRequest({ firstName: 'प्रिया' });
  const { id } = await postLead(url, sent);

  const saved = `\ufeff${JSON.stringify(sent, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const body = new Blob([saved], { type: 'application/json' });

  expect(await (await fetch(`${url}/api/leads`, { method: 'POST', body })).json()).toEqual({ id });
});

test('each refusal names its field, and nothing is stored', async () => {
  const server = await startTestServer();
  const refused = {
    firstName: [' ', 'First Name cannot be empty.'],
    lastName: [['a', 'b'], 'Last Name must be sent once, as text.'],
    email: ['a..b@example..com', 'Invalid email format'],
    message: ['m'.repeat(2001), 'Message can hold 2000 characters; this has 2001.'],
    consent: ['false', refusal.consent],
    submissionId: ['42', 'submissionId must be a UUID, or left out.'],
    form: ['constructor', 'form must be the id of one of the forms on this site.'],
  };
  for (const [field, [value, message]] of Object.entries(refused)) {
    const { status, errors } = await postLead(server.url, demoRequest({ [field]: value }));
    expect([status, errors]).toEqual([422, { [field]: message }]);
  }
  expect(await server.leads()).toEqual([]);
});

describe('resumes', () => {
  const wordHtml = '<html xmlns:w="urn:schemas-microsoft-com:office:word"><body>Kavitha</body></html>';
  const apply = (url, name, content, type = 'application/octet-stream') =>
    postLead(url, application(new File([content], name, { type })));

  test.for([
    ['CV.DOCX', docx.word],
    ['libreoffice.docx', docx.libreOffice],
    ['google docs.docx', docx.googleDocs],
    ['with a photo.docx', docx.withPhoto],
    ['zip64.docx', zip64Docx],
    ['renamed.doc', docx.word],
    ['word.doc', () => compoundFile(classIds.word)],
    ['no class id.doc', () => compoundFile()],
    ['line break first.pdf', () => Buffer.from(`\r\n${pdf()}`)],
    ['byte order mark.pdf', () => Buffer.from(`\ufeff${pdf()}`)],
    ['Kavitha "KR" Iyer 100%.pdf', pdf],
    ['rich text.doc', () => Buffer.from('{\\rtf1\\ansi Kavitha}')],
    ['web page.doc', () => Buffer.from(`\ufeff\r\n${wordHtml}`)],
    ['web page in UTF-16.doc', () => Buffer.from(`\ufeff${wordHtml}`, 'utf16le')],
    ['filtered.doc', () => Buffer.from('<html><meta name=Generator content="Microsoft Word 15 (filtered)">')],
    ['single file.doc', () => Buffer.from(`MIME-Version: 1.0\r\n\r\n${wordHtml.replace('=', '=3D')}`)],
    ['xml.doc', () => Buffer.from('<?xml version="1.0"?><?mso-application progid="Word.Document"?>')],
    ['largest.pdf', () => pdf(resumeMaxBytes)],
  ])('%s is accepted', async ([name, make]) => {
    const server = await startTestServer();
    const content = await make();
    expect((await apply(server.url, name, content)).status).toBe(201);
    expect((await server.leads())[0].resume).toEqual({ name, bytes: content.length });
  });

  test.for([
    ['zip.docx', plainZip, 422, 'named .docx but holds something else'],
    ['zipped.docx', zippedDocx, 422, 'holds something else'],
    ['macros.docx', docx.withMacros, 422, 'holds something else'],
    ['pdf.docx', pdf, 422, 'named .docx but holds something else'],
    ['cut short.docx', () => docx.word().subarray(0, 60), 422, 'holds something else'],
    ['program.pdf', () => 'MZ program', 422, 'named .pdf but holds something else'],
    ['sheet.doc', () => compoundFile(classIds.excel, 'Workbook'), 422, 'holds something else'],
    ['damaged.doc', () => compoundFile().fill(0x7f, 48, 52), 422, 'holds something else'],
    ['locked.docx', () => compoundFile('', 'EncryptedPackage'), 422, 'protected by a password'],
    ['rich text.docx', () => '{\\rtf1}', 422, 'holds something else'],
    ['any page.doc', () => '<html><script></script>', 422, 'holds something else'],
    ['page.pdf', () => `<html><!--${pdf()}`, 422, 'holds something else'],
    ['packed.pdf', () => `MZ${pdf()}`, 422, 'holds something else'],
    ['cv.txt', pdf, 422, refusal.resumeType],
    ['empty.pdf', () => '', 422, refusal.resumeEmpty],
    ['', () => '', 422, refusal.noFile],
    ['a byte too many.pdf', () => pdf(resumeMaxBytes + 1), 413, refusal.resumeTooLarge],
    ['far too large.pdf', () => pdf(4 * resumeMaxBytes), 413, refusal.resumeTooLarge],
  ])('%j is refused, whatever type it declares', async ([name, make, status, message]) => {
    const server = await startTestServer();
    const reply = await apply(server.url, name, make(), 'application/pdf');
    expect([reply.status, reply.errors]).toEqual([status, { resume: expect.stringContaining(message) }]);
    expect(await server.leads()).toEqual([]);
  });

  test('a name loses its folders and hidden marks, and a long one its middle', async () => {
    const server = await startTestServer();
    for (const name of ['../../a\u202eb\u001b.pdf', `${'n'.repeat(300)}.pdf`]) await apply(server.url, name, pdf());
    const names = (await server.leads()).map(({ resume }) => resume.name);
    expect(names.sort()).toEqual(['ab.pdf', `${'n'.repeat(99)}…${'n'.repeat(96)}.pdf`]);
  });
});
