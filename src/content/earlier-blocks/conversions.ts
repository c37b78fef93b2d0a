import { type Data, isData } from '../data';

// How each block and drawing that was folded into a general one becomes that one. Stores and exported files still hold
// the earlier types. A draft may have faults, so a value of the wrong shape is carried along as it is. Texts are moved
// whole, because translations are found by the English.

type Conversion = (old: Data) => Data;

const defined = (fields: Data) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Replaces each named field, in its place, by another name or by the fields that a function gives. */
const change = (data: Data, changes: Record<string, string | ((value: unknown) => Data)>): Data =>
  Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => {
      const to = Object.hasOwn(changes, key) ? changes[key] : undefined;
      return typeof to === 'function' ? Object.entries(defined(to(value))) : [[to ?? key, value]];
    }),
  );

const each = (list: unknown, convert: Conversion) =>
  Array.isArray(list) ? list.map((item) => (isData(item) ? convert(item) : item)) : list;
const fieldsOf = (value: unknown) => (isData(value) ? value : {});
const itemsOf = (value: unknown) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);
const becomes = (type: string, layout?: string) => () => ({ type, layout });
const copiedToItems = () => ({});

const card: Conversion = (old) =>
  'question' in old || 'example' in old
    ? { ...change(old, { question: 'lead', example: 'footnote' }), quoted: true }
    : old;

export const blockConversions: Record<string, Conversion> = {
  cards: (old) => change(old, { cards: (cards) => ({ cards: each(cards, card) }) }),
  products: (old) => change(old, { type: becomes('cards', 'wide'), cards: (cards) => ({ cards: each(cards, card) }) }),
  comparison: (old) => change(old, { type: becomes('table', 'comparison') }),
  'figure-bars': (old) => change(old, { type: becomes('figures', 'bars') }),
  deadlines: (old) =>
    change(old, {
      type: becomes('steps', 'timeline'),
      deadlines: (list) => ({ steps: each(list, (step) => change(step, { source: 'note' })) }),
    }),
  'before-and-after': (old) =>
    change(old, {
      type: becomes('rows', 'compared'),
      labels: (labels) => change(fieldsOf(labels), { before: 'textLabel', after: 'noteLabel' }),
      points: (list) => ({ rows: each(list, (row) => change(row, { before: 'text', after: 'note' })) }),
    }),
  verdicts: (old) =>
    change(old, {
      type: becomes('rows', 'remarks'),
      remarks: (list) => ({ rows: each(list, (row) => change(row, { heard: 'title' })) }),
    }),
  frameworks(old) {
    const labels = fieldsOf(old.labels);
    const panel: Conversion = ({ asks, shows, ...rest }) => ({
      ...change(rest, { name: 'title', clause: 'subtitle' }),
      points: [
        { title: labels.asks, quote: asks },
        { title: labels.shows, text: shows },
      ].map(defined),
    });
    return change(old, {
      type: becomes('panels', 'joined'),
      labels: copiedToItems,
      frameworks: (list) => ({ panels: each(list, panel) }),
    });
  },
  routines(old) {
    const labels = fieldsOf(old.labels);
    const panel: Conversion = ({ trigger, checks, handover, ...rest }) => ({
      ...rest,
      points: [
        { title: labels.trigger, text: trigger },
        { title: labels.checks, steps: checks },
        { title: labels.handover, text: handover },
      ].map(defined),
    });
    return change(old, {
      type: becomes('panels', 'columns'),
      labels: copiedToItems,
      routines: (list) => ({ panels: each(list, panel) }),
    });
  },
};

const labelled = (list: unknown) => each(list, (row) => change(row, { label: 'title' }));
const numbered = (list: unknown) => ({ lines: itemsOf(list).map((text) => (isData(text) ? text : { text })) });
const filled = (box: unknown, branches: unknown) => defined({ ...fieldsOf(box), filled: true, branches });

const program: Conversion = (old) =>
  change(old, {
    name: 'title',
    note: 'text',
    technique: (label) => ({ status: { label, signal: 'threat' } }),
    children: (list) => ({ branches: each(list, program) }),
  });

export const drawingConversions: Record<string, Conversion> = {
  'worked-example': (old) => change(old, { type: becomes('note'), rows: (rows) => ({ lines: labelled(rows) }) }),
  'case-note': ({ rows, ask, ...rest }) => ({
    ...rest,
    type: 'note',
    lines: labelled([...itemsOf(rows), ...itemsOf(ask)]),
  }),
  'labelled-lines': (old) => change(old, { type: becomes('note', 'boxes') }),
  findings: (old) => change(old, { type: becomes('note', 'answers'), findings: 'lines' }),
  record: (old) => change(old, { type: becomes('note', 'steps'), lines: numbered }),
  'file-note': (old) => change(old, { type: becomes('note', 'file'), paragraphs: numbered }),

  explanations: ({ alert, explanations, ...rest }) => ({
    ...rest,
    type: 'tree',
    boxes: [filled({ title: alert }, explanations)],
  }),
  'process-tree': (old) =>
    change(old, { type: becomes('tree', 'programs'), tree: (list) => ({ boxes: each(list, program) }) }),
  peers({ device, peers, verdicts, ...rest }) {
    const peer: Conversion = ({ unusual, ...box }) => {
      // A file may say "yes" or "no", which YAML reads as text.
      const [verdict, signal] = /^(true|yes)$/i.test(`${unusual}`) ? ['unusual', 'threat'] : ['usual', 'safe'];
      return { ...box, status: defined({ label: fieldsOf(verdicts)[verdict], signal }) };
    };
    return { ...change(rest, { type: becomes('tree', 'across') }), boxes: [filled(device, each(peers, peer))] };
  },
  'data-flow': ({ browser, store, copies, ...rest }) => ({
    ...change(rest, { type: becomes('tree', 'across') }),
    boxes: [{ ...fieldsOf(browser), branches: [filled(store, copies)] }],
  }),

  question: ({ question, searches, answer, ...rest }) => ({
    ...rest,
    type: 'thread',
    messages: [
      { text: question, reply: true },
      { checks: searches, text: answer },
    ].map(defined),
  }),

  policy: (old) =>
    change(old, {
      type: becomes('outcomes'),
      columns: (columns) => ({ rowsHeading: itemsOf(columns)[0], columns: itemsOf(columns).slice(1) }),
      rows: (rows) => ({ rows: each(rows, (row) => change(row, { zone: 'name', rights: 'cells' })) }),
    }),
  playbooks(old) {
    const cell: Conversion = (run) => change(run, { status: fieldsOf });
    const row: Conversion = (row) => change(row, { tenant: 'name', runs: (runs) => ({ cells: each(runs, cell) }) });
    return change(old, { type: becomes('outcomes'), rows: (rows) => ({ rows: each(rows, row) }) });
  },
};
