import { z } from 'zod';
import { pictureFile } from '../media';
import { posterHelp, videoAddress } from '../video';

const value = z
  .string({ error: ({ input }) => (input === undefined ? 'needs a value' : 'needs a value in double quotes') })
  .trim()
  .min(1, 'is empty');

const text = (title: string, description?: string, schema = value) =>
  schema.meta({ title, description, control: 'line' });

const props = (shape: z.ZodRawShape = {}) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has no setting "${issue.keys[0]}". It takes ${Object.keys(shape).join(', ') || 'none'}`
        : undefined,
  });

interface Component {
  /** The component's name in the editor. */
  label: string;
  props: z.ZodObject;
  /** The only component allowed as a child. */
  holds?: string;
  /** Whether the component usually holds one sentence, which is then drawn and written without a paragraph. */
  sentence?: boolean;
  /** Whether the component takes no children. */
  empty?: boolean;
  /** Whether the component is allowed only at the top level. */
  outermost?: boolean;
}

const caption = text('Caption', 'One sentence that says what the diagram shows.');
const title = text('Title');
const amount = value.regex(/^\d+(\.\d+)?$/, 'must be a plain number, such as 4200');
const tone = z
  .enum(['threat', 'safe'], 'must be threat or safe')
  .meta({ title: 'Mark as', labels: { threat: 'Risk', safe: 'Defence' } });

/** The components that an article may use. */
export const components = new Map<string, Component>(
  Object.entries({
    Flow: { label: 'Steps', props: props({ caption }), holds: 'Step' },
    Step: { label: 'Step', props: props({ title }), sentence: true },
    Timeline: { label: 'Timeline', props: props({ caption }), holds: 'Event' },
    Event: {
      label: 'Event',
      props: props({ time: text('Time'), lane: text('Lane'), tone: tone.optional() }),
      sentence: true,
    },
    Layers: { label: 'Layers', props: props({ caption }), holds: 'Layer' },
    Layer: { label: 'Layer', props: props({ title }), sentence: true },
    Bars: { label: 'Bar chart', props: props({ caption }), holds: 'Bar' },
    Bar: {
      label: 'Bar',
      props: props({ value: text('Number', 'Such as 4200.', amount), text: text('Shown as', 'Such as 4,200 alerts.') }),
      sentence: true,
    },
    Note: { label: 'Note', props: props({ title }) },
    Video: {
      label: 'Video',
      props: props({ url: videoAddress, title, poster: pictureFile('Poster', posterHelp).optional() }),
      empty: true,
    },
    Resources: { label: 'Further reading', props: props({ slugs: text('Articles') }), empty: true },
    Tabs: {
      label: 'Tabs',
      props: props({ label: text('Name of the set', 'Read out by screen readers.') }),
      holds: 'Tab',
      outermost: true,
    },
    Tab: { label: 'Tab', props: props({ title }) },
    Checklist: { label: 'Checklist', props: props({ title: text('Heading on paper') }), outermost: true },
    DatasheetBanner: { label: 'Datasheet banner', props: props(), empty: true, outermost: true },
  }),
);

/** The component that a part such as Step belongs in. */
export const holderOf = (name?: string) => [...components].find(([, { holds }]) => holds === name)?.[0];

/** What a component's setting is: words, a picture or an address. */
export function propMeta(component: string | undefined, name: string): z.GlobalMeta {
  const schema = components.get(`${component}`)?.props.shape[name];
  return (schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema)?.meta?.() ?? {};
}

/** Splits the `slugs` attribute of `<Resources>`. */
export const slugsIn = (slugs: unknown): string[] => String(slugs).match(/[^\s,]+/g) ?? [];
