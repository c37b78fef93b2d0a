import { group } from '../../content/fields';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Island } from '../islands/island';
import { DeadlineTool } from '../reporting/deadline-tool';
import { DutyTable } from '../reporting/duty-table';
import { wordingOf } from '../reporting/wording';
import { Band } from '../ui/band';

function IncidentReporting() {
  const { duties, words, lang } = useSite();
  return (
    <>
      <Band tone="tint" spacing="py-8 lg:py-14">
        <p className="hidden noscript:block has-[+*>[data-awake=plain]]:block">
          {words.reporting.table.withoutScripts}
        </p>
        <div className="noscript:hidden has-[[data-awake=plain]]:hidden">
          <Island
            eager
            name="deadlines"
            Component={DeadlineTool}
            props={{ document: duties, words: words.reporting, lang }}
          />
        </div>
      </Band>
      <Band>
        <DutyTable document={duties} wording={wordingOf(words.reporting, lang)} />
      </Band>
    </>
  );
}

export const incidentReporting = defineBlock({
  type: 'incident-reporting',
  label: 'Incident-reporting deadlines',
  help: 'Works out whom a visitor must tell, and by when, from the incident-reporting duties. One to a page.',
  schema: group('Incident-reporting deadlines', {}),
  Component: IncidentReporting,
  sample: {},
});
