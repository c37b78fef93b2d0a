import { useMemo, useState } from 'react';
import { Link } from 'react-router';
import { nameOf } from '../../../content/document-name';
import { forms } from '../../../content/kinds/forms';
import { withSalesQuestions } from '../../../content/kinds/sales-forms';
import { withChoices } from '../../../content/openings';
import { isReleased, releasedForms } from '../../../forms/released';
import type { BodyProps } from '../body';
import { useGoTo } from '../fields/focus';
import { SchemaFields } from '../fields/schema-fields';
import { useUndo } from '../fields/undo';
import { editPath, useEditorSite } from '../site';
import { BesidePreview } from './beside-preview';
import { confirmingChanges } from './copied';
import { CopiedParts } from './copied-parts';
import { FormPreview, type Stage, stages } from './form-preview';
import { kindEffects } from './kind-effects';
import { QuestionRules } from './questions';
import { SiteFrame } from './site-frame';
import { useLastValid } from './use-last-valid';

const sections: { title: string; keys: string[]; stage?: Stage }[] = [
  { title: 'What it is for', keys: ['formType', 'list', 'kind'] },
  { title: 'What it asks', keys: ['title', 'fields', 'consentWording', 'consentBox', 'submit'], stage: 'form' },
  { title: 'What the visitor gets', keys: ['success', 'panel', 'download', 'event', 'resource'], stage: 'sent' },
  { title: 'The mail to the visitor', keys: ['acknowledgement'], stage: 'mail' },
  {
    title: 'Other wording',
    keys: ['sending', 'failure', 'refused', 'invalidEmail', 'consentMissing', 'crmMessage', 'crmMessagePrefix'],
  },
  { title: 'When it is no longer used', keys: ['hidden'] },
];

export default function FormBody(props: BodyProps) {
  const id = nameOf(props.file);
  const { shared, documents } = useEditorSite();
  const { jobs, salesForms } = shared;
  const wasPublished = documents.some(({ file, state }) => file === props.file && state !== 'draft');
  const value = props.data;
  const { change, history } = useUndo(props);
  const { parsed, isStale } = useLastValid(forms.schema, value);
  const edited = useMemo(
    () => ({ forms: parsed ? { [id]: withChoices(withSalesQuestions({ id, ...parsed }, salesForms), jobs) } : {} }),
    [id, parsed, jobs, salesForms],
  );
  const form = edited.forms[id];
  const [stage, setStage] = useState<Stage>('form');
  const [goTo, setGoTo] = useGoTo(props.goTo);

  const released = isReleased(id) ? releasedForms[id] : undefined;
  const fixed = released && [...released.required, ...(released.optional ?? [])];
  const hidden: Record<string, unknown> = {
    list: value.kind !== 'subscription' && !value.list,
    event: value.kind !== 'registration' && !value.event,
    kind: released,
    consentBox: released,
  };
  const isShown = (key: string) => !hidden[key] || props.faults.some(({ field }) => field?.[0] === key);

  const bar = Object.entries(stages).map(([key, label]) => (
    <button
      key={key}
      type="button"
      aria-pressed={stage === key}
      className={`button button-small ${stage === key ? '' : 'button-outline'}`}
      onClick={() => setStage(key as Stage)}
    >
      {label}
    </button>
  ));
  const preview = form && (
    <SiteFrame title="The form as visitors will see it. Nothing is sent from here" edited={edited}>
      <FormPreview form={form} stage={stage} onStage={setStage} />
    </SiteFrame>
  );

  return (
    <BesidePreview history={history} bar={bar} preview={preview} isStale={isStale}>
      {released && (
        <p className="rounded-control bg-tint p-3 text-sm">
          <b>This form came with the site.</b> Other programs may send to it as “{id}”, so it cannot be renamed or
          deleted, and its kind, required fields and consent box are fixed. You can reword it, add optional fields, and
          hide it once no page uses it. For anything else, make a copy from New form.
        </p>
      )}
      <CopiedParts form={value} onChange={change} onGoTo={(field) => setGoTo({ field })} />
      <QuestionRules value={{ fixed, wasPublished, takesResume: value.kind === 'application' }}>
        {sections.map(({ title, keys, stage }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the handler only tracks which section has the focus
          <section
            key={title}
            className="grid gap-3 not-first:border-t border-line not-first:pt-5"
            onFocus={() => stage && setStage(stage)}
          >
            <h2 className="text-h4">{title}</h2>
            <SchemaFields
              schema={forms.schema}
              only={keys.filter(isShown)}
              value={value}
              onChange={(changed) => change(confirmingChanges(value, changed))}
              faults={props.faults}
              goTo={keys.includes(`${goTo?.field?.[0]}`) ? goTo : undefined}
            />
            {keys.includes('fields') && value.kind === 'sales' && (
              <p className="text-xs text-muted">
                A phone number, the company’s size and the panel after sending are set once for all{' '}
                <Link to={editPath('sales-forms.yaml')} className="link">
                  sales forms
                </Link>
                .
              </p>
            )}
            {keys.includes('kind') && (
              <p className="-mt-1.5 text-xs text-muted">
                {Object.entries(kindEffects).find(([kind]) => kind === value.kind)?.[1]}
              </p>
            )}
          </section>
        ))}
      </QuestionRules>
    </BesidePreview>
  );
}
