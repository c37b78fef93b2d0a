import { expect } from '@playwright/test';
import { demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { addPerson, press, test } from '../support/desk';

test('an admin sets a rule and an absence, which the next leads follow, and cannot save over a colleague', async ({
  page,
  desk,
  allowError,
}) => {
  allowError(/409/);
  for (const name of ['asha', 'bala']) await addPerson(desk, 'sales', name);
  await page.goto(desk.link);
  await page.goto('/routing');
  const colleague = await page.context().newPage();
  await colleague.goto('/routing');
  await colleague.getByLabel('Saturday').check();

  await press(page, 'Add a rule');
  await page.getByLabel('If the').selectOption('Mail domain');
  await page.getByLabel('Is or ends in').pressSequentially('@Bank.example');
  await page.reload();
  await page.getByLabel('Give it to').selectOption('bala');
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await expect(page.getByRole('button', { name: 'Save' })).toBeHidden();
  await page.reload();
  await expect(page.getByLabel('Is or ends in')).toHaveValue('bank.example');

  await expectAccessible(page);

  await press(colleague, 'Save');
  await expect(colleague.getByText('Someone has just changed the routing')).toBeVisible();

  async function ownerOf(email) {
    const { id } = await postLead(desk.url, demoRequest({ email }));
    return (await (await page.request.get(`/api/leads/${id}`)).json()).lead.owner.name;
  }
  expect(await ownerOf('a@bank.example')).toBe('bala');
  await press(page, 'booking page (bala)');
  await page.getByLabel('Away, and back on').fill('2099-01-05');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Away, back on 5 Jan 2099')).toBeVisible();
  expect(await ownerOf('b@bank.example')).toBe('asha');
});
