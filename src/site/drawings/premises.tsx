import type { z } from 'zod';
import { choice, flag, group, line } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly, wholeNumber } from './fields';

const device = choice('Device', { laptop: 'Laptop', phone: 'Phone', till: 'Till', server: 'Server' });
type Device = z.output<typeof device>;

const schema = group('A small building', {
  ...frameFields,
  cloud: line('Label above the roof'),
  rooms: listOfExactly(
    4,
    'Rooms',
    group('Room', {
      name: line('Name'),
      note: line('Note'),
      device,
      count: wholeNumber('How many', 1, 5),
      alarm: flag('Under attack'),
    }),
  ),
});

const devices: Record<Device, { width: number; path: string }> = {
  laptop: { width: 50, path: 'M7 20h30v22H7zM7 42l-5 6h40l-5-6' },
  phone: { width: 28, path: 'M2 20h16v28H2zM8 43h4' },
  till: { width: 54, path: 'M9 12h26v16H9zM22 28v7M5 35h34l3 13H2zM18 42h8' },
  server: { width: 44, path: 'M2 2h36v46H2zM2 14h36M2 26h36M8 8h3M8 20h3M18 8h14M18 20h14M8 34h24M8 40h24' },
};

function Devices({ device, count }: { device: Device; count: number }) {
  const { width, path } = devices[device];
  const places = Array.from({ length: count }, (_, index) => index * width).filter((x) => x + width <= 162);
  return (
    <svg aria-hidden="true" viewBox="0 0 150 49" className="mt-3 w-full max-w-44" fill="none" stroke="currentColor">
      {places.map((x) => (
        <path key={x} d={path} transform={`translate(${x})`} strokeWidth="1.3" strokeLinejoin="round" />
      ))}
    </svg>
  );
}

function PremisesDrawing({ cloud, rooms, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="px-4 py-6 sm:px-10">
        <p className="mx-auto w-fit rounded-full border border-dashed border-accent px-4 py-2 text-center text-xs sm:text-sm">
          {cloud}
        </p>
        <svg
          aria-hidden="true"
          viewBox="0 0 400 56"
          fill="none"
          className="stroke-muted *:[vector-effect:non-scaling-stroke]"
        >
          <path d="M200 0v40" strokeDasharray="3 3" className="stroke-accent" />
          <path d="M1 40h398v15.5H1z" className="fill-line" />
          <path d="M326 40V16l8-6h20l8 6v24M326 22h36M326 31h36M30 40V26h90v14M48 26v14M66 26v14M84 26v14M102 26v14" />
        </svg>
        <ul className="mx-3 grid grid-cols-2 gap-px bg-muted p-px pt-0 sm:mx-6">
          {rooms.map(({ name, device, count, note, alarm }) => (
            <li key={name} className="grid bg-surface">
              <div
                className={`grid content-between px-3 pt-3 sm:px-5 sm:pt-4 ${alarm ? 'bg-threat/10 text-threat' : 'text-accent'}`}
              >
                <p>
                  <b className="block text-fg">{name}</b>{' '}
                  <span className={`block text-xs ${alarm ? 'font-semibold' : 'text-muted'}`}>{note}</span>
                </p>
                <Devices device={device} count={count} />
              </div>
            </li>
          ))}
        </ul>
        <div className="border-t-2 border-muted" />
      </div>
    </Illustration>
  );
}

export const premisesDrawing = defineBlock({
  type: 'premises',
  label: 'A small building',
  help: 'Two storeys cut open, with the devices in each room.',
  schema,
  Component: PremisesDrawing,
  sample: {
    title: 'A small building',
    cloud: 'In the cloud',
    rooms: [
      { name: 'Office', device: 'laptop', count: 3, note: 'Empty' },
      { name: 'Store', device: 'phone', count: 2, note: 'Empty' },
      { name: 'Counter', device: 'till', count: 1, note: 'Shut' },
      { name: 'Back room', device: 'server', count: 1, note: 'Under attack', alarm: true },
    ],
  },
});
