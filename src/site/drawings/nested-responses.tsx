import type { z } from 'zod';
import { group, list } from '../../content/fields';
import { point, status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Nested responses', {
  ...frameFields,
  rings: list('Responses', point, { min: 2, max: 5 }),
  chosen: status,
});
type Props = z.output<typeof schema>;

/** Each response is drawn round the narrower ones that it includes. */
function Ring({ rings: [ring, ...inside], chosen }: Pick<Props, 'rings' | 'chosen'>) {
  if (!ring) return null;
  const innermost = inside.length === 0;
  return (
    <div
      className={`rounded-card border px-2 pb-2 sm:px-5 sm:pb-5 ${innermost ? 'border-safe bg-panel' : 'border-accent/40 bg-accent/5'}`}
    >
      <p className={`px-1 pt-4 text-center ${innermost ? 'pb-2' : 'pb-4'}`}>
        <b className="block text-base">{ring.title}</b> <span className="text-muted">{ring.text}</span>
      </p>
      {innermost ? (
        <p className="text-center">
          <Chip {...chosen} />
        </p>
      ) : (
        <Ring rings={inside} chosen={chosen} />
      )}
    </div>
  );
}

function NestedResponsesDrawing({ rings, chosen, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <Ring {...{ rings, chosen }} />
      </div>
    </Illustration>
  );
}

export const nestedResponsesDrawing = defineBlock({
  type: 'nested-responses',
  label: 'Nested responses',
  help: 'Responses from the broadest to the narrowest, which is the one chosen.',
  schema,
  Component: NestedResponsesDrawing,
  sample: {
    title: 'Nested responses',
    rings: [
      { title: 'A broad response', text: 'One line about it' },
      { title: 'A narrow response', text: 'One line about it' },
    ],
    chosen: { label: 'Chosen', signal: 'safe' },
  },
});
