import { blocks } from '../../../site/blocks';
import type { Values } from '../fields/spec';

const block = (type: string, changes: Values = {}) => ({ type, ...blocks.find(type)?.sample, ...changes });

const hero = (title: string, ...actions: Values[]) => block('hero', { title, ...(actions.length > 0 && { actions }) });

/** The templates for a new page, built from the blocks' samples. */
export const templates = [
  {
    label: 'Campaign',
    help: 'An offer, its reasons and a form.',
    blocks: (title: string) => [
      hero(title, { label: 'Get in touch', href: '#form' }),
      block('points'),
      block('form', { background: 'tint', anchor: 'form' }),
      block('faq'),
    ],
  },
  {
    label: 'Product or solution',
    help: 'What it is, and how it works.',
    blocks: (title: string) => [
      hero(title, { label: 'Request a Demo', form: 'cta-demo', placement: 'hero' }),
      block('split'),
      block('steps', { background: 'night' }),
      block('faq'),
      block('call-to-action'),
    ],
  },
  {
    label: 'Announcement',
    help: 'Paragraphs and a closing ask.',
    blocks: (title: string) => [hero(title), block('prose'), block('call-to-action')],
  },
  { label: 'Heading only', help: 'Add the blocks yourself.', blocks: (title: string) => [hero(title)] },
];
