import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/processes';
import { storeSampleLeads } from '../../../test/support/sample-leads';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, scratchEnv, scratchStore, storeAt } from '../../../test/support/stores';
import { application, demoRequest, newLead, partnerApplication } from '../../../test/support/submissions';
import { readWorkbook } from '../../../test/support/workbook';
import { exportFormats, exportLeads } from '../../leads/export';
import { siteLabels } from '../../leads/labels';
import { insertLeads } from '../../leads/queries/insert';

async function exported(engine, name) {
  const env = await scratchEnv(engine);
  const leads = [
    await newLead(partnerApplication({ firstName: 'கவிதா', company: '=1+1', phone: '+91-5550100123' })),
    await newLead(partnerApplication({ phone: '04055501234', title: 'a;=2+2', leaveEmpty: 'x' })),
    await newLead(demoRequest({ message: 'One, "two"\n<b>three</b> _x0041_ \uFFFF' })),
  ];
  for (const [index, lead] of leads.entries()) lead.receivedAt = `2025-03-0${index + 1}T10:00:00.000Z`;
  await insertLeads((await storeAt(env)).db, leads);
  expect(await runCli(['leads', 'export', '--out', name], env)).toMatchObject({ code: 0, stdout: '' });
  return { file: join(env.DATA_DIR, name), leads };
}

onEachDatabase((engine) => {
  test('XLSX keeps what was typed, as text', async () => {
    const { file, leads } = await exported(engine, 'leads.XLSX');

    const rows = readWorkbook(readFileSync(file));

    expect(rows).toMatchObject(
      leads.map(({ fields, receivedAt }) => ({ ...fields, receivedAt: new Date(receivedAt) })),
    );
    expect(rows[1].held).toBe('yes');
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  test('CSV says that it is UTF-8 and starts no cell with a formula', async () => {
    const text = readFileSync((await exported(engine, 'leads.csv')).file, 'utf8');

    expect(text).toMatch(/^\uFEFFid,receivedAt,form,/);
    expect(text.split('\r\n')).toHaveLength(5);
    for (const cell of ['கவிதா', "'=1+1", "'+91-5550100123", '"a;=2+2"']) expect(text).toContain(`,${cell},`);
    expect(text).toContain(',"One, ""two""\n<b>three</b>');
  });
});

test('every field has a column, even of a form that is gone, and XLSX gives a choice by its text', async () => {
  const { db } = await scratchStore();
  const [applied, retired] = [await newLead(application(new File(['%PDF-1.4\n'], 'cv.pdf'))), await newLead()];
  const seat = {
    label: 'Seat',
    name: 'seat',
    type: 'choices',
    options: [{ label: 'Front', value: 'f' }, { label: 'Aisle' }],
  };
  const labels = siteLabels({
    ...shared,
    forms: { career: { ...shared.forms.career, fields: [...shared.forms.career.fields, seat] } },
  });
  applied.fields.seat = 'f; Aisle';
  // Leads stored before form revisions existed have no `shown`.
  applied.shown = undefined;
  await insertLeads(db, [applied, { ...retired, form: 'gone', fields: { ...retired.fields, held: 'by us' } }]);
  const file = (format) => buffer(exportLeads(db, {}, format, { labels }));
  const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));

  const kept = { [retired.id]: { held: 'no', 'fields.held': 'by us' } };
  expect(byId(readWorkbook(await file('xlsx')))).toMatchObject({
    ...kept,
    [applied.id]: { position: 'AI/ML Engineer', seat: 'Front; Aisle' },
  });
  expect(byId(parse(await file('csv'), { bom: true, columns: true }))).toMatchObject({
    ...kept,
    [applied.id]: { position: 'ai-engineer', seat: 'f; Aisle' },
  });
});

test('an export reads no further ahead than its reader, and stops when the reader leaves', async () => {
  const store = await scratchStore();
  await storeSampleLeads(store, 8000);
  const read = {};
  const files = exportFormats.map((format) =>
    exportLeads(store.db, {}, format, { onProgress: (done) => Object.assign(read, { [format]: done }) }),
  );
  await Promise.all(files.map((file) => file[Symbol.asyncIterator]().next()));

  // Running a full export gives the stalled exports enough time to read ahead, if they were going to.
  await buffer(exportLeads(store.db, {}, 'xlsx'));
  for (const file of files) file.destroy();
  await sleep(50);

  expect(Object.keys(read)).toHaveLength(3);
  expect(Math.max(...Object.values(read))).toBeLessThan(5000);
});

test('an export to a folder that is not there is an error', async () => {
  const { code, stderr } = await runCli(['leads', 'export', '--out', 'nowhere/leads.csv'], await scratchEnv());
  expect([code, stderr]).toEqual([1, expect.stringContaining('nowhere/leads.csv')]);
});
