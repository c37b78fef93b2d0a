import { useState } from 'react';
import { listNames } from '../../../content/list-names';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Field, Select } from '../../../desk/ui/field';
import type { FormKind } from '../../../forms/form';
import { slugOf } from '../../../lib/slug';
import type { NewDocumentProps } from '../body';
import { copyOptions, draftNotice, readToCopy, unusedFileName } from '../new-documents';
import { useEditorSite } from '../site';
import { asCopy } from './copied';
import { kindEffects } from './kind-effects';

const named = (...names: string[]) => names.map((name) => ({ name }));
const personFields = named('firstName', 'lastName', 'email', 'company');
const consentFor = (use: string) => `We use these details only for ${use}. See our Privacy Policy.`;

const templates: Record<FormKind, { label: string; form: object }> = {
  registration: {
    label: 'A registration or a download',
    form: {
      submit: 'Register',
      fields: personFields,
      consentWording: consentFor('this registration'),
      success: 'You are registered.',
      panel: true,
    },
  },
  sales: {
    label: 'A sales enquiry',
    form: {
      submit: 'Send',
      fields: [...personFields, { name: 'message', optional: true }],
      consentWording: consentFor('this request'),
      success: 'Thank you. We will be in touch.',
    },
  },
  application: {
    label: 'A job application',
    form: {
      submit: 'Apply',
      fields: [
        ...named('name', 'email', 'phone'),
        { name: 'position', options: [{ label: 'Other' }] },
        { name: 'resume' },
      ],
      consentWording: consentFor('this application'),
      success: 'We have your application.',
      panel: true,
    },
  },
  subscription: {
    label: 'A subscription',
    form: {
      submit: 'Subscribe',
      fields: named('email'),
      consentWording: consentFor('this list'),
      success: 'Thank you for subscribing.',
    },
  },
};

export default function NewForm({ onCreate, onClose }: NewDocumentProps) {
  const { documents, shared } = useEditorSite();
  const [start, setStart] = useState('registration');
  const templateLabels = Object.fromEntries(Object.entries(templates).map(([kind, { label }]) => [kind, label]));

  async function create(data: FormData) {
    const formType = `${data.get('name')}`.trim();
    const template = templates[start as FormKind]?.form;
    const list = data.has('list') && { list: data.get('list') };
    const failure = 'That did not go through. Please try again.';
    const form = template
      ? { kind: start, ...list, formType, title: formType, ...template, failure }
      : { ...asCopy(await readToCopy(start)), formType };
    await onCreate(unusedFileName(`forms/${slugOf(formType.slice(0, 60)) ?? 'form'}`, documents), form);
  }

  return (
    <ConfirmDialog
      title="New form"
      text={draftNotice}
      labels={['Cancel', 'Create form', 'Creating…']}
      run={create}
      onClose={onClose}
    >
      <Field label="Name" name="name" required pattern=".*\S.*" maxLength={100} placeholder="January webinar" />
      <p className="mt-1 text-xs text-muted">The desk and the CRM show it on each lead.</p>
      <Select
        label="Start from"
        className="mt-3.5"
        options={{ ...templateLabels, ...copyOptions('forms', documents) }}
        value={start}
        onChange={({ target }) => setStart(target.value)}
      />
      <p className="mt-1 min-h-5 text-xs text-muted">{kindEffects[start as FormKind]}</p>
      {start === 'subscription' && (
        <Select label="Mailing list" name="list" className="mt-3.5" options={listNames(shared)} />
      )}
    </ConfirmDialog>
  );
}
