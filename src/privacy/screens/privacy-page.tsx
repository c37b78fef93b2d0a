import { type FormEvent, useState } from 'react';
import { Link } from 'react-router';
import { api, queryString, useApi } from '../../desk/ui/api';
import { Field } from '../../desk/ui/field';
import { Panel, Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import type { PersonalDataSummary } from '../erase';
import { describePersonalData } from '../erasure-text';
import { ErasureWarnings, PersonalDataActions } from './erasure';
import { Retention } from './retention';

export default function PrivacyPage() {
  const [email, setEmail] = useState('');
  function lookUp(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    setEmail(String(new FormData(event.currentTarget).get('email')).trim());
  }
  return (
    <Screen title="Personal data" text="For someone who asks what you hold about them, or asks you to erase it.">
      <div className="grid max-w-2xl gap-5">
        <form onSubmit={lookUp} className="flex flex-wrap items-end gap-3">
          <Field label="Their whole address" name="email" inputMode="email" maxLength={200} required className="grow" />
          <button type="submit" className="button button-small min-h-10">
            Look up
          </button>
        </form>
        <div role="status">{email && <LookupResult key={email} email={email} />}</div>
        <Retention />
      </div>
    </Screen>
  );
}

function summaryOf(personalData: PersonalDataSummary): string {
  const description =
    describePersonalData(personalData) || (personalData.colleague && 'a colleague’s name and address');
  return description ? `Stored for this person: ${description}.` : 'Nothing is stored under exactly this address.';
}

function LookupResult({ email }: { email: string }) {
  return (
    <Loaded result={useApi(api.privacy.summary, { email })}>
      {(personalData) => (
        <Panel title={email}>
          <p>
            {summaryOf(personalData)}{' '}
            <Link to={`/search?${queryString({ q: email.replace(/[+@].*/, '') })}`} className="link">
              Look for others like it
            </Link>
          </p>
          <ErasureWarnings personalData={personalData} />
          {(describePersonalData(personalData) || personalData.colleague) && (
            <PersonalDataActions email={email} erasable={Boolean(describePersonalData(personalData))} />
          )}
        </Panel>
      )}
    </Loaded>
  );
}
