import { defineBlock } from '../block';
import { useSite } from '../context';
import { Contact } from '../datasheet/contact';
import { Questions, Rollout } from '../datasheet/evaluation';
import { Flow } from '../datasheet/flow';
import { Masthead, RunningHead } from '../datasheet/masthead';
import { type Datasheet, schema } from '../datasheet/schema';
import { Part, Sheet } from '../datasheet/sheet';
import { Table } from '../datasheet/table';
import { Icon } from '../ui/icon';
import { PointList } from '../ui/point-list';

function Toolbar() {
  const { save, text, noScripts } = useSite().words.datasheet;
  return (
    <div className="py-6 text-sm text-muted max-sm:px-5 print:hidden">
      <p className="flex flex-wrap items-center gap-x-6 gap-y-3 noscript:hidden">
        <button type="button" data-print className="button max-sm:grow">
          <Icon name="arrow" className="size-4 rotate-90" />
          {save}
        </button>
        {text}
      </p>
      <p className="hidden noscript:block">{noScripts}</p>
    </div>
  );
}

const Points = ({ title, points }: Datasheet['uses']) => (
  <Part title={title}>
    <PointList points={points} className="sm:grid-cols-2 print:gap-y-3 print:*:pt-3" />
  </Part>
);

function Sheets(sheet: Datasheet) {
  const { masthead, footer } = sheet;
  return (
    <div className="datasheet tone-tint print:bg-white">
      <Toolbar />
      <Sheet number={1} head={<Masthead {...masthead} />} footer={footer}>
        <Flow {...sheet.flow} />
        <Table {...sheet.coverage} />
        <Points {...sheet.uses} />
      </Sheet>
      <Sheet number={2} head={<RunningHead label={masthead.label} />} footer={footer}>
        <Table {...sheet.modes} />
        <Points {...sheet.safeguards} />
        <Rollout {...sheet.rollout} />
        <Questions {...sheet.questions} />
        <Contact {...sheet.contact} />
      </Sheet>
    </div>
  );
}

const table = { title: 'A table', columns: ['Item', 'Detail'], rows: [{ name: 'An item', values: ['What it does'] }] };
const points = { title: 'Some points', points: [{ title: 'A point', text: 'One line about it.' }] };

export const datasheet = defineBlock({
  type: 'datasheet',
  label: 'Data sheet',
  help: 'A whole page that prints on two sides of A4.',
  schema,
  Component: Sheets,
  sample: {
    masthead: { label: 'Data sheet', title: 'Name the product', text: 'Say what it does.', claims: ['uptime'] },
    flow: {
      title: 'How it works',
      stages: ['First', 'Next', 'Last'].map((title) => ({
        role: 'Its role',
        title,
        text: 'What happens.',
        output: 'The result',
      })),
    },
    coverage: table,
    uses: points,
    modes: { ...table, title: 'Another table' },
    safeguards: points,
    rollout: { title: 'Rollout', stages: [{ claim: 'deployment', text: 'What happens by then.' }] },
    questions: { title: 'Questions to ask', items: ['What should a buyer ask?'] },
    contact: {
      title: 'Say what to do next',
      action: { label: 'Visit the site', href: '/' },
      addresses: [{ label: 'Your address', href: '/' }],
      offices: 'Your offices',
    },
    footer: { text: 'Small print', page: 'Page {number} of 2' },
  },
});
