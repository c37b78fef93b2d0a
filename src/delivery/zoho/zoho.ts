import { describeDestination } from '../destination';
import { api } from './api';
import { zohoVariables } from './variables';
import { webForm } from './web-form';

/** Sends through Zoho's API when that is configured, and otherwise through a web form. */
export const zoho = describeDestination({
  name: 'zoho',
  label: 'Zoho CRM',
  variables: zohoVariables,
  turnedOnBy: 'ZOHO_FORM_URL',
  defaultForms: 'all',
  erasureAdvice: 'Erase them in Zoho CRM (zoho) too.',
  connect: (env, options) => api(env, options) ?? webForm(env, options),
});
