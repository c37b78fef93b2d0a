import type { z } from 'zod';
import { choice, group, line } from '../../content/fields';
import { Mark } from '../art/logo';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly, wholeNumber } from './fields';

const schema = group('Three parties', {
  ...frameFields,
  parties: listOfExactly(3, 'Parties, left to right', line('Party')),
  links: listOfExactly(2, 'What passes between them', line('Label')),
  you: choice(
    'The reader is',
    { first: 'The first party', second: 'The second party' },
    'The other is drawn as the logo.',
  ),
  clients: wholeNumber('Clients drawn', 1, 8),
});

const clientPitch = 18;
const node = 'absolute top-1/2 aspect-square w-1/8 -translate-1/2 rounded-full';

function PartiesDrawing({ parties, links, you, clients, ...frame }: z.output<typeof schema>) {
  const reader = you === 'first' ? 0 : 1;
  const height = Math.max(3, clients) * clientPitch;
  const middle = height / 2;
  const ends = Array.from({ length: clients }, (_, index) => middle + (index - (clients - 1) / 2) * clientPitch);
  const fan = ends.map((y) => `M215 ${middle}C238 ${middle} 230 ${y} 250 ${y}`).join('');
  const [readerPosition, logoPosition] = reader === 0 ? ['left-1/6', 'left-1/2'] : ['left-1/2', 'left-1/6'];

  return (
    <Illustration {...frame}>
      <div className="px-2 py-5 text-center sm:px-6">
        <div className="relative">
          <svg aria-hidden="true" viewBox={`0 0 300 ${height}`} strokeWidth="0.9" className="fill-panel stroke-accent">
            <path d={`M50 ${middle}H215${fan}`} fill="none" />
            {ends.map((y) => (
              <circle key={y} cx="250" cy={y} r="6" />
            ))}
          </svg>
          <span className={`${node} ${readerPosition} bg-brand`} />
          <span className={`${node} ${logoPosition} tone-night p-1 sm:p-2`}>
            <Mark lazy />
          </span>
          <p className="absolute inset-x-1/6 bottom-1/2 grid grid-cols-2 pb-1 text-xs text-muted">
            {links.map((link) => (
              <span key={link}>{`${link} `}</span>
            ))}
          </p>
        </div>
        <ol className="mt-2 grid grid-cols-3 text-xs font-semibold sm:text-sm">
          {parties.map((party, index) => (
            <li key={party} className={index === reader ? 'text-accent' : undefined}>
              {party}
            </li>
          ))}
        </ol>
      </div>
    </Illustration>
  );
}

export const partiesDrawing = defineBlock({
  type: 'parties',
  label: 'Three parties',
  help: 'Three parties on a line that fans out to the clients.',
  schema,
  Component: PartiesDrawing,
  sample: {
    title: 'Three parties',
    parties: ['Us', 'You', 'Clients'],
    links: ['Product', 'Service'],
    you: 'second',
    clients: 3,
  },
});
