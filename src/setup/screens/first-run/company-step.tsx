import { use, useMemo, useState } from 'react';
import { readColour } from '../../../content/colour';
import { brand } from '../../../content/kinds/brand';
import { vendorSlug } from '../../../content/kinds/vendor';
import { paletteOf } from '../../../content/palette';
import { urlOf } from '../../../delivery/connections/address';
import { api, refetchChanged } from '../../../desk/ui/api';
import { reloadBrand } from '../../../desk/ui/brand';
import { Field } from '../../../desk/ui/field';
import { Specimen } from '../../../documents/screens/brand/specimen';
import { Help, sentenceOf } from '../../../documents/screens/fields/labelled';
import { SchemaFields } from '../../../documents/screens/fields/schema-fields';
import { asText } from '../../../documents/screens/fields/spec';
import { WithEditorSite } from '../../../documents/screens/site';
import type { CompanyChange } from '../../first-run/company';
import { type FirstRun, Step, StepButtons, StepContext } from './step';
import { useStepForm } from './step-form';

export default function CompanyStep({ run: { company, done } }: { run: FirstRun }) {
  return (
    <Step
      title="Make the site yours"
      text="Every page, mail and share image takes its name and colours from here. History keeps what was there before."
    >
      {company ? (
        <WithEditorSite>
          <CompanyForm live={company} isDone={done.company} />
        </WithEditorSite>
      ) : (
        <>
          <p className="notice">This server shows the files in content/, so edit vendor.yaml and brand.yaml there.</p>
          <StepButtons />
        </>
      )}
    </Step>
  );
}

/** What has been typed and not published. It outlasts a reload, or a look at another step. */
function useTyped() {
  const key = 'set-up company';
  const [typed, setTyped] = useState<CompanyChange>(() => JSON.parse(sessionStorage.getItem(key) ?? '{}'));
  function keep(next: CompanyChange) {
    sessionStorage.setItem(key, JSON.stringify(next));
    setTyped(next);
  }
  return [typed, keep] as const;
}

/** People give their site's address without `https://`, or with a page after it. */
function originOf(typed: string): string {
  const url = urlOf(typed.trim().replace(/^(?![a-z]+:\/\/)/i, 'https://'));
  if (url?.protocol.startsWith('http') && /^[\w-]+(\.[\w-]+)+$/.test(url.hostname) && !url.username) return url.origin;
  throw new Error('Give the public address as visitors will type it, such as www.yourcompany.in.');
}

function CompanyForm({ live, isDone }: { live: NonNullable<FirstRun['company']>; isDone: boolean }) {
  const { next } = use(StepContext);
  const [typed, setTyped] = useTyped();
  const { name = '', url = '', colour, logo } = { ...live, ...typed };
  const look = useMemo(() => ({ colour: colour || undefined, logo: logo || undefined }), [colour, logo]);
  const picked = readColour(colour ?? '');
  const palette = useMemo(() => paletteOf(picked), [picked]);
  const hasChanges = Object.keys(typed).length > 0;

  // Only what differs is sent, so that a colleague's change to another field stays.
  function type(change: CompanyChange) {
    const fields = Object.entries({ ...typed, ...change });
    setTyped(Object.fromEntries(fields.filter(([field, value]) => value !== live[field as keyof CompanyChange])));
  }

  const { busy, onSubmit, errorNote } = useStepForm(async () => {
    if (!hasChanges) return next();
    const { faults } = await api.firstRun.publishCompany.call({
      ...typed,
      url: typed.url?.trim() && originOf(typed.url),
    });
    const [fault] = faults;
    if (fault) throw new Error(`Nothing was published. ${sentenceOf(fault.place || fault.title, fault.message)}`);
    reloadBrand();
    await refetchChanged();
    setTyped({});
    next();
    return 'Published';
  });

  const slug = typed.name && vendorSlug(name);
  return (
    <form onSubmit={onSubmit}>
      <div className="grid items-start gap-x-10 gap-y-7 md:grid-cols-[19rem_minmax(0,1fr)]">
        <div className="grid gap-3.5">
          <div>
            <Field
              label="Company name"
              value={name}
              onChange={({ target }) => type({ name: target.value })}
              autoComplete="organization"
              maxLength={100}
              required
            />
            <Help>{slug && `Pages named after it move, as to /why-${slug}. The old addresses redirect.`}</Help>
          </div>
          {!live.fixedUrl && (
            <div>
              <Field
                label="Public address"
                value={url}
                onChange={({ target }) => type({ url: target.value })}
                inputMode="url"
                spellCheck={false}
                autoCapitalize="none"
                maxLength={200}
              />
              <Help>Where visitors will find the site. Leave it empty if you do not know yet.</Help>
            </div>
          )}
          <SchemaFields
            schema={brand.schema}
            only={['colour', 'logo']}
            value={look}
            onChange={(value) => type({ colour: asText(value.colour), logo: asText(value.logo) })}
          />
        </div>
        <div className="min-w-0">
          <Specimen name={name.trim()} brand={{ logo: look.logo, icon: live.icon }} palette={palette} />
        </div>
      </div>
      {errorNote}
      <StepButtons isDone={isDone && !hasChanges}>
        {hasChanges && (
          <button type="submit" aria-disabled={busy} className="button">
            {busy ? 'Publishing...' : 'Publish and continue'}
          </button>
        )}
      </StepButtons>
    </form>
  );
}
