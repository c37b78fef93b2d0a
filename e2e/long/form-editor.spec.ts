import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { expect } from '../support/fixtures';

const press = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
const field = (page, label) => page.getByLabel(label, { exact: true });

async function create(page, noun, nameField, name, start?) {
  await page.goto(`/site/${noun}s`);
  await press(page, `New ${noun}`);
  await field(page, nameField).fill(name);
  if (start) await page.getByLabel('Start from').selectOption(start);
  await press(page, `Create ${noun}`);
}

test('a time and a name are explained where typed, and a copy must be looked over', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await create(page, 'form', 'Name', 'May webinar');
  await press(page, 'Add Event');
  await field(page, 'Name of the event').fill('Triage, live');
  await field(page, 'Date').fill('2099-05-15');
  await field(page, 'Joining link').fill('https://meet.example.com/may');
  await field(page, 'Time in India').fill('3:30');
  await expect(field(page, 'Time in India')).toHaveAccessibleDescription(/3:30 in the morning/);
  await press(page, 'Add Acknowledgement mail');
  await field(page, 'Text').fill('Dear {name}, see you there.');
  await expect(field(page, 'Text')).toHaveAccessibleDescription(/the company’s name, not the visitor’s/);
  await field(page, 'Time in India').fill('3:30 pm');
  await expect(page.getByText('in the morning')).toBeHidden();
  await draftSaved(page);

  await create(page, 'form', 'Name', 'June webinar', 'forms/may-webinar.yaml');
  const copied = page.getByRole('region', { name: 'Copied from the original' });
  await expect(copied).toContainText('May webinar');
  await expectAccessible(page);
  await field(page, 'Heading').fill('June webinar');
  await expect(copied).not.toContainText('May webinar');
  await draftSaved(page);
  await page.reload();
  await press(page, /^Publish/);
  await expect(page.getByText(/still that of the form that was copied/).first()).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, 'Change Event › Joining link');
  await expect(field(page, 'Joining link')).toBeFocused();
  await field(page, 'Joining link').fill('https://meet.example.com/june');
  for (const part of ['Event › Name of the event', 'Event › Date', 'Acknowledgement mail › Text'])
    await press(page, `Keep ${part}`);
  await expect(copied).toBeHidden();
  await draftSaved(page);
  await publish(page);
});

test('a replaced choice sends its own words, and jobs are told apart', async ({ page, desk }) => {
  await signInAs(page, desk, 'admin');
  await page.goto('/edit/forms/career.yaml');
  await press(page, /Required.*Position$/);
  await field(page, 'Choices').press('End');
  await page.keyboard.type('s');
  await expect(page.getByText('“Others” reaches exports and the CRM as other.')).toBeVisible();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('Internship');
  await expect(page.getByRole('button', { name: 'Go on sending “other”' })).toBeVisible();
  await draftSaved(page);
  await publish(page);
  expect(await (await page.request.get(`${desk.url}/forms/career`)).text()).toContain('<option value="Internship">');

  for (const city of ['Kochi', 'Pune']) {
    await create(page, 'job', 'Job title', 'Log Reader', { index: 1 });
    await field(page, 'City').fill(city);
    if (city === 'Kochi') await page.getByLabel('Closed now').check();
    await draftSaved(page);
    await publish(page);
  }
  await page.goto('/site/jobs');
  const rowOf = (name) => page.getByRole('listitem').filter({ hasText: name });
  await expect(rowOf('Log Reader, Kochi')).toContainText('Closed');
  await expect(rowOf('Log Reader, Pune')).toContainText('Published');
});
