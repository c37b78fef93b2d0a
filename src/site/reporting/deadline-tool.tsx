import { useEffect, useMemo, useState } from 'react';
import type { Duties } from '../../content/kinds/duties';
import type { ReportingWords } from '../../content/words/reporting';
import { fill } from '../../lib/placeholders';
import { usePreHydrationValues } from '../islands/pre-hydration-values';
import { useHydrated } from '../ui/use-hydrated';
import { type Answers, applyChange, incidentIn, kindIn, tickedIn } from './answers';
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
  const onChange = (change: Answers) => setAnswers((before) => applyChange(before, change, document));
  usePreHydrationValues(onChange);
  const now = useNow(document.reviewed);
  const wording = useMemo(() => wordingOf(words, lang), [words, lang]);

  const incident = incidentIn(answers, document);
  const entries = schedule(document.duties, incident, now);
  const shownMoments = moments.filter(
    (name) => name !== 'provider-detected' || entries.some(({ duty }) => duty.from === name),
  );

  const kind = kindIn(answers, document)?.label;
  const labelsOf = (list: 'organisations' | 'circumstances') =>
    tickedIn(answers, document, list)
      .map(({ label }) => label)
      .join('; ');
  const timeOf = (name: Moment) => (incident.times[name] ? wording.dateTime(incident.times[name]) : '');
  const recap = [
    labelsOf('organisations'),
    kind ?? '',
    labelsOf('circumstances'),
    ...shownMoments.map((name) => timeOf(name) && `${words.times[name].label} ${timeOf(name)}`),
  ].filter(Boolean);
  const { text, blank } = words.draft;
  const draft = fill(text, {
    incident: kind ?? blank,
    facts: labelsOf('circumstances') || blank,
    ...Object.fromEntries(moments.map((name) => [name, timeOf(name) || blank])),
  });

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[25rem_1fr] print:block">
      <Questions {...{ document, answers, incident, shownMoments, now, words, onChange }} />
      <div data-print-alone={recap.length > 0 || undefined} className="grid gap-5 print:block print:space-y-5">
        <Result {...{ entries, recap, now, wording }} reviewed={document.reviewed} />
        {entries.some(({ duty }) => duty.drafted) && <Draft text={draft} words={words.draft} />}
      </div>
    </div>
  );
}
