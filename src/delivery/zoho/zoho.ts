import { describeDestination } from '../destination';
import { api } from './api';
import { zohoMapping } from './fields';
import { apiMethod, webFormMethod } from './methods';
import { zohoVariables } from './variables';
import { webForm } from './web-form';

/** Sends through Zoho's API when that is configured, and otherwise through a web form. */
export const zoho = describeDestination({
  name: 'zoho',
  label: 'Zoho CRM',
  summary: 'Adds each lead to your CRM.',
  variables: zohoVariables,
  turnedOnBy: 'ZOHO_FORM_URL',
  methods: [apiMethod, webFormMethod],
  defaultForms: 'all',
  formsHint: 'Through its API, Zoho also gets resumes if you tick job applications by name. “Every form” sends none.',
  mapping: zohoMapping,
  erasureAdvice: 'Erase them in Zoho CRM (zoho) too.',
  connect: (env, options) => api(env, options) ?? webForm(env, options),
});
