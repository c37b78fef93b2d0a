import { useState } from 'react';
import { writeYaml } from '../../../content/read-yaml';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Field, Select } from '../../../desk/ui/field';
import type { FormKind } from '../../../forms/form';
import { slugOf } from '../../../lib/slug';
import type { NewDocumentProps } from '../body';
import { copiable, freeFile, readToCopy, staysADraft } from '../new-documents';
import { useEditorSite } from '../site';
import { kindEffects } from './kind-effects';

const named = (...names: string[]) => names.map((name) => ({ name }));
const person = named('firstName', 'lastName', 'email', 'company');
const onlyFor = (use: string) => `We use these details only for ${use}. See our Privacy Policy.`;

const starts: Record<FormKind, { label: string; form: object }> = {
  registration: {
    label: 'A registration or a download',
    form: {
      submit: 'Register',
      fields: person,
      consentWording: onlyFor('this registration'),
      success: 'You are registered.',
      panel: true,
    },
  },
  sales: {
    label: 'A sales enquiry',
    form: {
      submit: 'Send',
      fields: [...person, { name: 'message', optional: true }],
      consentWording: onlyFor('this request'),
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
      consentWording: onlyFor('this application'),
      success: 'We have your application.',
      panel: true,
    },
  },
  subscription: {
    label: 'A subscription',
    form: {
      list: 'threat-alerts',
      submit: 'Subscribe',
      fields: named('email'),
      consentWording: onlyFor('this list'),
      success: 'Thank you for subscribing.',
    },
  },
};

export default function NewForm({ onCreate, onClose }: NewDocumentProps) {
  const { documents } = useEditorSite();
  const [start, setStart] = useState('registration');
  const blanks = Object.fromEntries(Object.entries(starts).map(([kind, { label }]) => [kind, label]));

  async function create(data: FormData) {
    const formType = `${data.get('name')}`.trim();
    const blank = starts[start as FormKind]?.form;
    const form = blank
      ? { kind: start, formType, title: formType, ...blank, failure: 'That did not go through. Please try again.' }
      : { ...(await readToCopy(start)).values, formType };
    await onCreate(freeFile(`forms/${slugOf(formType.slice(0, 60)) ?? 'form'}`, documents), writeYaml(form));
  }

  return (
    <ConfirmDialog
      title="New form"
      text={staysADraft}
      words={['Cancel', 'Create form', 'Creating…']}
      run={create}
      onClose={onClose}
    >
      <Field label="Name" name="name" required pattern=".*\S.*" maxLength={100} placeholder="January webinar" />
      <p className="mt-1 text-xs text-muted">The desk and the CRM show it on each lead.</p>
      <Select
        label="Start from"
        className="mt-3.5"
        options={{ ...blanks, ...copiable('forms', documents) }}
        value={start}
        onChange={({ target }) => setStart(target.value)}
      />
      <p className="mt-1 min-h-5 text-xs text-muted">{kindEffects[start as FormKind]}</p>
    </ConfirmDialog>
  );
}
