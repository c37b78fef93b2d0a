import { useEffect, useMemo, useState } from 'react';
import type { Duties } from '../../content/kinds/duties';
import type { ReportingWords } from '../../content/words/reporting';
import { fill } from '../../lib/placeholders';
import { useEntered } from '../islands/entered';
import { useHydrated } from '../ui/use-hydrated';
import { type Answers, incidentIn, kindIn, tickedIn, withChange } from './answers';
import { Draft } from './draft';
import { Questions } from './questions';
import { Result } from './result';
import { type Moment, moments, schedule } from './schedule';
import { midnightInIndia } from './times';
import { wordingOf } from './wording';

const tickMs = 10_000;

/** The current time. Before hydration it is the review date, so that the server's output is deterministic. */
function useNow(reviewed: string) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), tickMs);
    return () => clearInterval(timer);
  }, []);
  return useHydrated() ? Date.now() : midnightInIndia(reviewed);
}

interface DeadlineToolProps {
  document: Duties;
  words: ReportingWords;
  lang: string;
}

/** For privacy, the answers stay in this component's state and never reach the URL, storage or a request. */
export function DeadlineTool({ document, words, lang }: DeadlineToolProps) {
  const [answers, setAnswers] = useState<Answers>({});
  const onChange = (change: Answers) => setAnswers((before) => withChange(before, change, document));
  useEntered(onChange);
  const now = useNow(document.reviewed);
  const say = useMemo(() => wordingOf(words, lang), [words, lang]);

  const incident = incidentIn(answers, document);
  const entries = schedule(document.duties, incident, now);
  const asked = moments.filter(
    (name) => name !== 'provider-detected' || entries.some(({ duty }) => duty.from === name),
  );

  const kind = kindIn(answers, document)?.label;
  const labelsOf = (list: 'organisations' | 'circumstances') =>
    tickedIn(answers, document, list)
      .map(({ label }) => label)
      .join('; ');
  const timeOf = (name: Moment) => (incident.times[name] ? say.moment(incident.times[name]) : '');
  const recap = [
    labelsOf('organisations'),
    kind ?? '',
    labelsOf('circumstances'),
    ...asked.map((name) => timeOf(name) && `${words.times[name].label} ${timeOf(name)}`),
  ].filter(Boolean);
  const { text, blank } = words.draft;
  const draft = fill(text, {
    incident: kind ?? blank,
    facts: labelsOf('circumstances') || blank,
    ...Object.fromEntries(moments.map((name) => [name, timeOf(name) || blank])),
  });

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[25rem_1fr] print:block">
      <Questions {...{ document, answers, incident, asked, now, words, onChange }} />
      <div data-print-alone={recap.length > 0 || undefined} className="grid gap-5 print:block print:space-y-5">
        <Result {...{ entries, recap, now, say }} reviewed={document.reviewed} />
        {entries.some(({ duty }) => duty.drafted) && <Draft text={draft} words={words.draft} />}
      </div>
    </div>
  );
}
