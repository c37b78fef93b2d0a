import type { z } from 'zod';
import { flag, group, line, list, paragraph } from '../../content/fields';
import { middleOf, StretchedLines } from '../art/stretched-lines';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('Routes from a foothold', {
  ...frameFields,
  foothold: titledText('Foothold'),
  routes: list(
    'Routes',
    group('Route', {
      via: line('By way of'),
      target: line('Target'),
      likelihood: line('Likelihood'),
      cut: flag('This route is cut'),
    }),
    { min: 2, max: 4 },
  ),
  outcomes: group('Outcomes', { cut: line('Word for a cut route'), open: line('Word for an open route') }),
  remedy: paragraph('Closing line'),
});

function RoutesDrawing({ foothold, routes, outcomes, remedy, ...frame }: z.output<typeof schema>) {
  const centre = (index: number) => middleOf(index, routes.length);

  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <p className="tone-paper mx-auto w-fit rounded-control border border-threat bg-sand px-6 py-3 text-center">
          <b className="block text-base">{foothold.title}</b> {foothold.text}
        </p>
        <StretchedLines className="h-20 w-full stroke-threat">
          {routes.map(({ target }, index) => (
            // The likelier the route, the heavier its line.
            <path
              key={target}
              d={`M50 0C50 65 ${centre(index)} 35 ${centre(index)} 100`}
              strokeWidth={1 + 2 * (routes.length - 1 - index)}
            />
          ))}
        </StretchedLines>
        <ol className="grid auto-cols-fr grid-flow-col text-center text-xs sm:text-sm">
          {routes.map(({ via, target, likelihood, cut }) => (
            <li key={target} className="row-span-4 grid grid-rows-subgrid justify-items-center px-1 sm:px-2">
              <p className="py-2">
                <b className="block text-threat">{likelihood}</b> {via}
              </p>
              <span
                className={`grid h-16 w-0 place-content-center border-l border-muted ${cut ? 'border-dashed' : ''}`}
              >
                {cut && <Icon name="cross" className="size-7 rounded-full bg-safe p-1 text-white" />}
              </span>
              <b className="grid w-full items-center rounded-control border border-line tone-tint px-1 py-3 sm:px-2">
                {target}
              </b>
              <p className="mt-2">
                <Chip label={cut ? outcomes.cut : outcomes.open} signal={cut ? 'safe' : 'muted'} />
              </p>
            </li>
          ))}
        </ol>
      </div>
      <p className="border-t border-line px-4 py-3.5 font-medium sm:px-6">{remedy}</p>
    </Illustration>
  );
}

export const routesDrawing = defineBlock({
  type: 'routes',
  label: 'Routes from a foothold',
  help: 'Where an attacker could go next, likeliest first, and which routes are cut.',
  schema,
  Component: RoutesDrawing,
  sample: {
    title: 'Routes from a foothold',
    foothold: { title: 'Foothold', text: 'One line about it' },
    routes: [
      { via: 'One way', target: 'A target', likelihood: 'Likely', cut: true },
      { via: 'Another way', target: 'Another target', likelihood: 'Unlikely' },
    ],
    outcomes: { cut: 'Closed', open: 'Watched' },
    remedy: 'What closes the route.',
  },
});
