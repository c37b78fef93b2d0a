import type { z } from 'zod';
import { flag, group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('One job in several modes', {
  ...frameFields,
  runs: list(
    'Modes',
    group('Mode', {
      mode: line('Name'),
      text: line('Text'),
      steps: list('Steps', group('Step', { text: line('Step'), byPerson: flag('A person does it') }), { max: 6 }),
    }),
    { max: 4 },
  ),
  actors: group('Who acts', { agent: line('The agent'), person: line('The person') }),
});
type Props = z.output<typeof schema>;

function Step({ text, byPerson, actors }: { text: string; byPerson?: boolean; actors: Props['actors'] }) {
  return (
    <li className="group flex max-md:flex-col md:items-center">
      <span className="h-2.5 w-0.5 flex-none bg-accent group-first:hidden max-md:ml-6 md:h-0.5 md:w-6" />
      <p
        className={`grow self-stretch rounded-control border px-3.5 py-2 leading-snug max-md:flex max-md:items-baseline md:py-3 ${byPerson ? 'border-threat bg-threat text-surface' : 'border-accent/40'}`}
      >
        <b className={`block flex-none text-xs max-md:w-14 ${byPerson ? '' : 'text-accent'}`}>
          {byPerson ? actors.person : actors.agent}
        </b>{' '}
        <span className="font-medium">{text}</span>
      </p>
    </li>
  );
}

function ModesDrawing({ runs, actors, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className="divide-y divide-line">
        {runs.map(({ mode, text, steps }) => (
          <div key={mode} className="grid items-center gap-y-3 p-4 sm:p-6 lg:grid-cols-[13rem_1fr]">
            <p>
              <b className="block text-h4">{mode}</b> <span className="text-muted">{text}</span>
            </p>
            <ol className="grid md:auto-cols-fr md:grid-flow-col">
              {steps.map((step) => (
                <Step key={step.text} {...step} actors={actors} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Illustration>
  );
}

export const modesDrawing = defineBlock({
  type: 'modes',
  label: 'One job in several modes',
  help: 'The same steps, and which of them wait for a person.',
  schema,
  Component: ModesDrawing,
  sample: {
    title: 'One job in several modes',
    runs: [
      { mode: 'A mode', text: 'When to use it', steps: [{ text: 'Propose' }, { text: 'Approve', byPerson: true }] },
    ],
    actors: { agent: 'Agent', person: 'Analyst' },
  },
});
