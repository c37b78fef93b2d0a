import { blocks } from '../../../site/blocks';
import type { Values } from '../fields/spec';
import type { NewTag } from './add-tag';

const block = (type: string, changes: Values = {}) => ({ type, ...blocks.find(type)?.sample, ...changes });

const hero = (title: string, ...actions: Values[]) => block('hero', { title, ...(actions.length > 0 && { actions }) });

interface Template {
  label: string;
  help: string;
  /** The tag whose articles the page lists. */
  tag?: NewTag;
  blocks(title: string, about: { description: string; tag?: string }): Values[];
}

/** A page that lists a tag's articles. It holds no starter text, so it can be published as it is. */
const listPage = (name: string, list: Values, { offBlog = true, end = [] as Values[] } = {}): Template => ({
  label: name,
  help: `Lists the articles tagged “${name}”.`,
  tag: { name, offBlog },
  blocks: (title, { description, tag }) => [
    block('hero', { title, text: description }),
    block('articles', { ...list, tag }),
    ...end,
  ],
});

/** The templates for a new page, built from the blocks' samples. */
export const templates: Template[] = [
  {
    label: 'Campaign',
    help: 'An offer, its reasons and a form.',
    blocks: (title) => [
      hero(title, { label: 'Get in touch', href: '#form' }),
      block('points'),
      block('form', { background: 'tint', anchor: 'form' }),
      block('faq'),
    ],
  },
  {
    label: 'Product or solution',
    help: 'What it is, and how it works.',
    blocks: (title) => [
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
    blocks: (title) => [hero(title), block('prose'), block('call-to-action')],
  },
  {
    label: 'Pricing',
    help: 'Packages side by side, and questions.',
    blocks: (title) => [hero(title), block('packages'), block('faq', { background: 'tint' }), block('call-to-action')],
  },
  listPage('News', { title: 'Latest news', layout: 'rows' }),
  listPage(
    'Advisories',
    { title: 'Latest advisories', layout: 'rows' },
    {
      end: [{ type: 'subscribe', title: 'Get threat alerts by email', form: 'subscribe' }],
    },
  ),
  listPage('Events', { title: 'Events and webinars' }),
  listPage('Customer stories', { title: 'Latest stories' }),
  // A guide that joins the library should not vanish from the blog.
  listPage('Resources', { title: 'Browse the library' }, { offBlog: false }),
  { label: 'Heading only', help: 'Add the blocks yourself.', blocks: (title) => [hero(title)] },
];
