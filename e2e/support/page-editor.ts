import type { Page } from '@playwright/test';

export const previewOf = (page: Page) => page.getByTitle('The page as visitors will see it').contentFrame();

/** The document as the server holds it: its draft, if it has one. */
export const storedDocument = (page: Page, file: string) =>
  page.evaluate(async (file) => (await fetch(`/api/editor/document?file=${file}`)).json(), file);

export const storedData = async (page: Page, file: string) => (await storedDocument(page, file)).data;
