import type { z } from 'zod';
import { choice, code, formId, group, line, list, number } from '../../content/fields';
import { runningText } from '../../content/rich-text/field';
import { campaignKeys } from '../../forms/source';
import { defineBlock } from '../block';
import { findById, useSite } from '../context';
import { Island } from '../islands/island';
import { DemoRequest } from '../tour/demo-request';
import { positionKeys } from '../tour/position';
import { Replay } from '../tour/replay';
import { Band } from '../ui/band';
import { CallToAction } from './call-to-action';

const schema = group('Tour', {
  scenarios: list('Attacks', code('Attack').meta({ control: 'document', of: 'scenarios' }), { max: 6 }).refine(
    (ids) => new Set(ids).size === ids.length,
    'names one attack twice',
  ),
  startingMode: choice('Starting mode', { autonomous: 'Autonomous', supervised: 'Supervised', hybrid: 'Hybrid' }),
  minutesPerDecision: number('Minutes that a decision takes', { min: 1, max: 120 }).int('must be a whole number'),
  demo: group('Closing ask', {
    title: line('Heading'),
    text: runningText('Text', { formatting: 'lists' }).optional(),
    label: line('Button text'),
    form: formId('Opens the form'),
  }),
});

function Tour({ scenarios: ids, startingMode, minutesPerDecision, demo }: z.output<typeof schema>) {
  const site = useSite();
  const words = site.words.tour;
  const scenarios = ids.map((id) => ({ id, ...findById(site.scenarios, id, 'attack') }));
  const request = (placement: string) => ({
    label: demo.label,
    form: demo.form,
    placement,
    page: site.path,
    search: `${new URLSearchParams(site.query)}`,
    attacks: scenarios.map(({ id, name }): [string, string] => [id, name]),
    startingMode,
    words: { modes: words.modes, topic: words.topic, attached: words.attached },
  });
  return (
    <>
      <Band tone="tint" className="-mt-8 lg:-mt-18">
        <Island
          eager
          forms={[demo.form]}
          name="tour"
          Component={Replay}
          props={{ scenarios, words, minutesPerDecision, request: request('outcome') }}
        />
      </Band>
      <CallToAction title={demo.title} text={demo.text}>
        <div className="mt-8 max-sm:*:grid">
          <Island eager forms={[demo.form]} name="tour-request" Component={DemoRequest} props={request('closing')} />
        </div>
      </CallToAction>
    </>
  );
}

export const tour = defineBlock({
  type: 'tour',
  label: 'Tour',
  help: 'Replays an attack with the visitor making the calls, then asks for a demo. One to a page.',
  schema,
  Component: Tour,
  readsQuery: [...positionKeys, ...campaignKeys],
  sample: {
    scenarios: ['ransomware'],
    startingMode: 'hybrid',
    minutesPerDecision: 6,
    demo: { title: 'Say what the visitor gets', label: 'Request a Demo', form: 'tour-demo' },
  },
});
