import { expect, test } from 'vitest';
import { readSheet } from '../../../test/support/workbook';
import { trialKit } from '../../content/kinds/trial-kit';
import { trialKitWorkbook } from './workbook';

const criterion = (name, weight) => ({ name, weight, low: 'Poor', middle: 'Fair', high: 'Good' });
const kit = {
  title: 'A kit',
  instructions: ['Read this.'],
  topics: [{ name: 'Data', questions: [{ question: '=1+1 <b> & "डेटा"?', listenFor: 'A place.' }] }],
  cases: [{ name: 'An attack', technique: 'T1000', twin: 'A backup' }],
  grades: ['Missed', 'Found'],
  criteria: [criterion('Detection', 70), criterion('Effort', 30)],
  gates: ['First gate', 'Second gate', 'Third gate'],
  margin: 10,
};

test('the workbook keeps text as text, and its formulas point at the marks, weights and gates', async () => {
  const book = await trialKitWorkbook(kit, 'https://vendor.test');
  expect(readSheet(book, 'Questionnaire').cells.C2).toBe(kit.topics[0].questions[0].question);
  expect(readSheet(book, 'Test cases').choices).toContain('"0,1"');

  const { cells } = readSheet(book, 'Scorecard');
  const [first, last, total, firstGate, lastGate, margin, verdict] = [
    /^Detection/,
    /^Effort/,
    /^Total/,
    /^First/,
    /^Third/,
    /^Points/,
    /^Verdict/,
  ].map((label) =>
    Object.keys(cells)
      .find((place) => place.startsWith('A') && label.test(cells[place]))
      .slice(1),
  );
  expect([first, last, margin].map((row) => cells[`B${row}`])).toEqual(['70', '30', '10']);
  expect(cells[`E${total}`]).toContain(`SUMPRODUCT(B${first}:B${last},E${first}:E${last})`);
  expect(cells[`E${margin}`]).toContain(`E${total}-C${total}`);
  expect(cells[`E${verdict}`]).toContain(`COUNTIF(E${firstGate}:E${lastGate},"Fail")`);
  expect(cells[`E${verdict}`]).toContain(`E${margin}>=B${margin}`);
});

test('weights that do not add up to 100 are refused', () => {
  expect(trialKit.schema.safeParse(kit).success).toBe(true);
  const { error } = trialKit.schema.safeParse({ ...kit, criteria: [criterion('Detection', 70)] });
  expect(error.issues).toMatchObject([{ path: ['criteria'], message: expect.stringContaining('100') }]);
});
