import type { Passage } from './search';

export const MarkedPassage = ({ passage }: { passage: Passage }) =>
  passage.map((text, index) =>
    index % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: words can repeat, so the index is the only unique key
      <mark key={index} className="bg-sand font-semibold text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
