import { buffer, text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldsOf } from '../src/forms/form';
import { sourceKeys } from '../src/forms/source';
import { exportLeads } from '../src/leads/export';
import { allSent, startMailingServer } from './support/mail';
import { pdf } from './support/resumes';
import { startTestZoho } from './support/server';
import { shared } from './support/shared-documents';
import { careers, sales } from './support/smtp-server';
import { onEachDatabase } from './support/stores';
import { multipart } from './support/submissions';
import { readWorkbook } from './support/workbook';

const seed = 20_251_225;

/** What breaks databases, mail, terminals and spreadsheets, which uniform chance would rarely draw. */
const awkward = fc.constantFrom(
  ...'\0\t\r\n\u001b\u007f\u0085\u00a0\u200d\u2028\u202e\ufeff\uffff"\'\\%&+,;<=>@',
  ...['\ud800', '\udfff', '\r\n.\r\n', '\r\nBcc: x@example.org', '=?utf-8?q?x?=', '🙏🏽', 'प्रिया', 'İß'],
);
const unit = fc.oneof(
  awkward,
  fc.string({ unit: 'binary', maxLength: 2 }),
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);
const anyText = (maxLength) => fc.string({ unit, minLength: 1, maxLength, size: 'max' });

const label = fc.stringMatching(/^[a-zA-Zßçüİ\u0905-\u0939\u4e00-\u4e20]{1,6}$/u);
const address = fc
  .tuple(fc.stringMatching(/^[A-Za-z0-9_%+'-]{8,12}$/), label)
  .map(([name, domain]) => `${name}@${domain}.example`);

/** Mostly within the rules, so that most submissions go the whole way. */
function valueFor({ control, options, maxLength }) {
  if (control === 'file') return anyText(8).map((stem) => new File([pdf()], `${stem}.pdf`));
  const usual = options.length
    ? fc.constantFrom(...options.map(({ value }) => value))
    : control === 'email'
      ? address
      : anyText(maxLength / 10);
  return fc.oneof({ arbitrary: usual, weight: 19 }, { arbitrary: anyText(60), weight: 1 });
}

const fieldsIn = (form) => fieldsOf(shared.forms[form], shared.words.en.forms.labels);
const namesIn = (form) => fieldsIn(form).map(({ name }) => name);

const submissionTo = (form) =>
  fc.record({
    ...Object.fromEntries(fieldsIn(form).map((field) => [field.name, valueFor(field)])),
    ...Object.fromEntries(sourceKeys.map((key) => [key, anyText(6)])),
    form: fc.constant(form),
    consent: fc.constant('on'),
  });

const encodings = [
  (values) => ({ body: multipart(values) }),
  (values) => ({ body: new URLSearchParams(values) }),
  (values) => ({ body: new Blob([JSON.stringify(values)], { type: 'application/json' }) }),
];

/** The rules may tidy spaces and what cannot be stored, and nothing else. */
const visible = (typed = '') => typed.toWellFormed().replace(/[\s\p{Cc}\p{Cf}\ufffd]/gu, '');

onEachDatabase((engine) => {
  test('any Unicode in any field is refused by name, or reaches the store, export, mail and CRM whole', async () => {
    const zoho = await startTestZoho();
    const { smtp, server } = await startMailingServer(engine, zoho.env);
    const drawn = Object.keys(shared.forms).flatMap((form, index) => {
      const numRuns = form === 'career' || form === 'partner' ? 15 : 3;
      return fc.sample(submissionTo(form), { seed: seed + index, numRuns });
    });

    const accepted = new Map();
    for (const [index, sent] of drawn.entries()) {
      const request = encodings[sent.resume ? 0 : index % encodings.length](sent);
      const reply = await fetch(`${server.url}/api/leads`, {
        method: 'POST',
        headers: { accept: 'application/json' },
        ...request,
      });
      const { id, errors = {} } = await reply.json();
      expect([201, 422], JSON.stringify(sent)).toContain(reply.status);
      expect(namesIn(sent.form)).toEqual(expect.arrayContaining(Object.keys(errors)));
      if (id) accepted.set(id, sent);
    }
    expect(accepted.size).toBeGreaterThan(drawn.length / 2);
    await allSent(server.store);

    const exported = JSON.parse(await text(exportLeads(server.store.db, {}, 'json')));
    expect(exported).toEqual(
      (await server.leads()).map(({ shown, ...lead }) => ({ ...lead, formRevision: shown.revision })),
    );
    expect(exported).toHaveLength(accepted.size);
    const sheets = [
      parse(await buffer(exportLeads(server.store.db, {}, 'csv')), { bom: true, columns: true }),
      readWorkbook(await buffer(exportLeads(server.store.db, {}, 'xlsx'))),
    ];
    for (const rows of sheets) {
      expect(rows).toHaveLength(exported.length);
      for (const [index, lead] of exported.entries()) {
        // Each format has its own escapes for control characters.
        const pieces = Object.values({ ...lead.fields, ...lead.source }).flatMap((value) =>
          value.split(/[\p{Cc}\ufffe\uffff]/u),
        );
        const row = Object.values(rows[index]).join('\n');
        for (const piece of [lead.id, ...pieces]) expect(row).toContain(piece);
      }
    }
    const visitorTexts = new Map();
    for (const lead of exported) {
      const sent = accepted.get(lead.id);
      const { email, position, ...typed } = lead.fields;
      for (const name of [...namesIn(lead.form), ...sourceKeys].filter((name) => name !== 'resume')) {
        const kept = { ...lead.fields, ...lead.source }[name];
        expect(visible(kept), name).toBe(visible(sent[name]));
      }
      expect(lead.deliveries).toMatchObject([{ state: 'delivered' }, { state: 'delivered' }]);

      const mail = smtp.received.find(({ messageId }) => messageId.startsWith(`<${lead.id}@`));
      expect(mail.recipients).toEqual([lead.resume ? careers : sales]);
      expect([...mail.headers.keys()].join(' ')).toMatch(
        /^((auto-submitted|from|to|reply-to|subject|message-id|date|mime-version|content-\S+) ?)+$/,
      );
      expect(mail.replyTo.value).toHaveLength(1);
      expect(mail.attachments.map(({ content }) => content)).toEqual(lead.resume ? [pdf()] : []);
      for (const value of [email, ...Object.values(typed), ...Object.values(lead.source)])
        expect(mail.text).toContain(value);

      const inCrm = Object.values(zoho.received.find(({ id }) => id === lead.id).fields).join('\n');
      const { name = '', ...rest } = typed;
      for (const value of [email, ...name.split(/\s+/), ...Object.values(rest), ...Object.values(lead.source)]) {
        expect(inCrm).toContain(value);
      }

      const toVisitor = smtp.received.find(({ messageId }) => messageId.startsWith(`<${lead.id}.`));
      const wording = toVisitor.subject + toVisitor.text.replace(/token=\w+/g, '');
      expect(toVisitor.recipients).toHaveLength(1);
      expect(wording).toBe(visitorTexts.get(lead.form) ?? wording);
      visitorTexts.set(lead.form, wording);
    }
    expect(server.logLines.filter((line) => JSON.parse(line).level !== 'info')).toEqual([]);
  });
});
