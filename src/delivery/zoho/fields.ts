import type { Mapping } from '../connections/method';
import { crmExtraFields, type Layout } from '../crm-record';

/** Zoho's web form names a field by `label`, and its API by `apiName`. */
export const zohoFields = [
  { ours: 'firstName', label: 'First Name', apiName: 'First_Name', maxLength: 40 },
  { ours: 'lastName', label: 'Last Name', apiName: 'Last_Name', maxLength: 80, required: true },
  { ours: 'email', label: 'Email', apiName: 'Email', maxLength: 100 },
  { ours: 'company', label: 'Company', apiName: 'Company', maxLength: 200, required: true },
  { ours: 'description', label: 'Description', apiName: 'Description', maxLength: 32_000 },
  { ours: 'phone', label: 'Phone', apiName: 'Phone', maxLength: 30 },
  { ours: 'title', label: 'Designation', apiName: 'Designation', maxLength: 100 },
  { ours: 'industry', label: 'Industry', apiName: 'Industry', maxLength: 120 },
  { ours: 'city', label: 'City', apiName: 'City', maxLength: 100 },
  { ours: 'zip', label: 'Zip Code', apiName: 'Zip_Code', maxLength: 30 },
  { ours: 'country', label: 'Country', apiName: 'Country', maxLength: 100 },
  { ours: 'leadSource', label: 'Lead Source', apiName: 'Lead_Source', maxLength: 120 },
] as const;

type ZohoField = (typeof zohoFields)[number];

export const zohoMapping: Mapping = {
  hint: 'Give the field’s API name in Zoho, or for a web form its name there. A field with no name goes in the description.',
  usualNames: ({ id }) =>
    Object.fromEntries(
      zohoFields
        .filter(({ ours }) => ours !== 'description')
        .map(({ ours, label, apiName }) => [ours, id === 'form' ? label : apiName]),
    ),
  extraFields: { ...crmExtraFields, leadSource: 'Lead source' },
};

export function zohoLayout(nameOf: (field: ZohoField) => string, fieldMap: Layout['names'], escapeHtml: boolean) {
  const { description = '', ...names } = Object.fromEntries(zohoFields.map((field) => [field.ours, nameOf(field)]));
  return {
    names: { ...names, ...fieldMap },
    description,
    maxLengths: Object.fromEntries(zohoFields.map((field) => [nameOf(field), field.maxLength])),
    required: zohoFields.filter((field) => 'required' in field).map(nameOf),
    clean: escapeHtml ? sanitise : undefined,
  } satisfies Layout;
}

const entities: Record<string, string> = { '<': '&lt;', '>': '&gt;', "'": '&#39;', '"': '&quot;', '&': '&amp;' };

const sanitise = (text: string) =>
  text
    .replace(/<script\b.*?<\/script\s*>/gis, '')
    .replace(/[<>'"&]/g, (character) => entities[character] ?? character)
    .trim();
