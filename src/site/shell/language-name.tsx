import { languageName } from '../../content/languages/languages';

/** The outline of हिन्दी in Noto Sans Devanagari (SIL Open Font License). */
const hindi =
  'M11 25v34h-5v-34h-6v-4h5q-1-2-1-4q-1-1-1-3q0-5 4-8q3-3 9-3q6 0 11 2q5 3 9 6q5 4 8 10h-5q-3-4-6-7q-4-3-8-5q-4-1-8-1q-4 0-6 2q-3 1-3 5q0 2 1 3q1 1 1 3h7v4h-6M37 55q2-1 3-2q2-1 2-3q0-2-2-3q-2-1-6-1q-4 0-6 1q-2 2-2 5q0 3 1 5q2 2 5 3q4 2 8 4l-2 4q-5-2-9-4q-4-2-6-5q-2-3-2-7q0-4 1-6q1-1 2-2q-1-1-2-3q-1-1-1-4q0-3 2-5q2-2 7-2h9v-5h-23v-4h34v4h-6v10h-13q-3 0-4 1q-1 0-1 2q0 1 0 2q1 1 2 2q3-1 7-1q4 0 6 1q3 2 4 4q1 2 1 4q0 3-1 5q-1 2-4 4l-4-4M59 48q-1 0-2-1q-2-1-3-2q-1-1-2-3q0-1 0-2q0-2 1-3q0-1 3-1h18v5h-12v3q0 2-1 3q-1 1-2 1M49 25v-4h23v4h-23M95 63q-2-2-3-5q-1-2-1-4q-2 1-4 1q-3 0-5-1q-3-1-5-2q-2-2-4-4q-1-2-1-6q0-5 4-8q4-3 11-3h4v-6h-22v-4h34v4h-7v10h-8q-5 0-8 2q-3 2-3 5q0 4 3 6q2 2 7 2q1 0 2 0q0 0 0-1q0-1 0-2q0-2 1-3q1-1 3-1q3 0 4 2q2 1 2 3q0 2-1 3q-1 1-3 2q1 2 2 4q1 2 2 4l-4 2M90 21q-1-2-1-4q-1-3-1-5q0-4 3-6q2-3 7-3q4 0 7 2q2 2 4 6q2 4 3 10h7v4h-6v34h-6v-34h-5v-4h5q-1-7-3-10q-2-3-6-3q-2 0-4 1q-1 2-1 4q0 2 1 4q0 2 1 4h-5';

/**
 * A language's name in its own script. Hindi's is drawn, since it is on every English page: it then needs no font of
 * ours, and shows on a device that has none.
 */
export function LanguageName({ lang }: { lang: string }) {
  if (lang !== 'hi') return languageName(lang);
  return (
    <>
      <svg viewBox="0 0 119 68" aria-hidden="true" fill="currentColor" className="drawn-name">
        <path d={hindi} />
      </svg>
      <span className="sr-only">{languageName(lang)}</span>
    </>
  );
}
