import type { z } from 'zod';
import { flag, group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('A device and its peers', {
  ...frameFields,
  device: titledText('Device'),
  peers: list('Peers', group('Peer', { title: line('Title'), text: line('Text'), unusual: flag('It is unusual') }), {
    min: 2,
    max: 6,
  }),
  verdicts: group('Verdicts', { usual: line('Usual'), unusual: line('Unusual') }),
});

function PeersDrawing({ device, peers, verdicts, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="grid items-center p-4 sm:grid-cols-[auto_1fr] sm:p-6">
        <p className="tone-brand w-fit rounded-card p-4">
          <b className="block text-base">{device.title}</b> <span className="text-muted">{device.text}</span>
        </p>
        <ul className="relative ml-5 border-accent max-sm:pt-2 sm:before:absolute sm:before:top-1/2 sm:before:-left-5 sm:before:w-5 sm:before:border-t sm:before:border-accent">
          {peers.map(({ title, text, unusual }) => (
            <li key={title} className="group relative flex items-center py-1.5">
              <span className="absolute inset-y-0 border-l border-accent group-first:-top-2 group-last:bottom-1/2 sm:group-first:top-1/2" />
              <span
                className={`w-5 flex-none border-t sm:w-10 ${unusual ? 'border-dashed border-threat' : 'border-accent'}`}
              />
              <p
                className={`flex grow items-center justify-between gap-2 rounded-control border px-3 py-2 ${unusual ? 'border-dashed border-threat' : 'border-line'}`}
              >
                <span>
                  <b className="block">{title}</b> <span className="text-xs text-muted">{text}</span>
                </span>{' '}
                <Chip label={unusual ? verdicts.unusual : verdicts.usual} signal={unusual ? 'threat' : 'safe'} />
              </p>
            </li>
          ))}
        </ul>
      </div>
    </Illustration>
  );
}

export const peersDrawing = defineBlock({
  type: 'peers',
  label: 'A device and its peers',
  help: 'One device, and what it talks to.',
  schema,
  Component: PeersDrawing,
  sample: {
    title: 'A device and its peers',
    device: { title: 'A device', text: 'One line about it' },
    peers: [
      { title: 'A known peer', text: 'One line about it' },
      { title: 'A new peer', text: 'One line about it', unusual: true },
    ],
    verdicts: { usual: 'Usual', unusual: 'New' },
  },
});
