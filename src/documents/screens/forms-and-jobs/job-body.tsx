import { useMemo } from 'react';
import { nameOf } from '../../../content/document-name';
import { formOfJob, jobs } from '../../../content/kinds/jobs';
import { openingsAt } from '../../../content/openings';
import { findForm, servesJobs } from '../../../forms/form';
import { JobPage } from '../../../site/jobs/job-page';
import type { BodyProps } from '../body';
import { SchemaFields } from '../fields/schema-fields';
import { useUndo } from '../fields/undo';
import { useEditorSite } from '../site';
import { BesidePreview } from './beside-preview';
import { SiteFrame } from './site-frame';
import { useLastValid } from './use-last-valid';

export default function JobBody(props: BodyProps) {
  const slug = nameOf(props.file);
  const { shared } = useEditorSite();
  const value = props.data;
  const { change, history } = useUndo(props);
  const { parsed, isStale } = useLastValid(jobs.schema, value);
  const edited = useMemo(
    () => openingsAt(Date.now(), { forms: shared.forms, jobs: parsed ? { [slug]: { slug, ...parsed } } : {} }),
    [shared, slug, parsed],
  );
  const job = edited.jobs[slug];
  const isServed = job && servesJobs(findForm(edited.forms, formOfJob(job)));
  const wrongForm =
    job && !isServed ? [{ field: ['form'], message: 'must be a job application with a Position field' }] : [];

  const preview = isServed && (
    <SiteFrame title="The job as visitors will see it. Nothing is sent from here" edited={edited}>
      <JobPage job={job} />
    </SiteFrame>
  );
  return (
    <BesidePreview history={history} preview={preview} isStale={isStale || !isServed}>
      <SchemaFields
        schema={jobs.schema}
        value={value}
        onChange={change}
        faults={[...wrongForm, ...props.faults]}
        goTo={props.goTo}
      />
    </BesidePreview>
  );
}
