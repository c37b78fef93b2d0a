import type { z } from 'zod';
import { group, line } from '../../content/fields';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Title } from '../ui/heading';
import { Section } from './section';

const schema = group('Send to the home page', {
  title: line('Heading'),
  text: line('Text'),
  link: line('Link text'),
});

/** This page's URL may contain a credential, so the page runs no script and sends no referrer. */
function SendHome({ title, text, link }: z.output<typeof schema>) {
  return (
    <Section of={{}} tone="night" className="grid min-h-[60dvh] content-center justify-items-center text-center">
      {/* Server only: in the editor's preview, React would hoist these tags into the editor's own head. */}
      {typeof document === 'undefined' && (
        <>
          <meta name="referrer" content="no-referrer" />
          {/* A refresh with no delay replaces the history entry, so Back skips this page. */}
          <meta httpEquiv="refresh" content="0; url=/" />
        </>
      )}
      <span className="size-12 rounded-full border-4 border-line border-t-accent motion-safe:animate-spin" />
      <Title className="mt-8 text-h3">{title}</Title>
      <p className="mt-2 text-muted">{text}</p>
      <ArrowLink label={link} href="/" className="mt-6" />
    </Section>
  );
}

export const sendHome = defineBlock({
  type: 'send-home',
  label: 'Send to the home page',
  help: 'Sends the visitor on at once. For the address that a sign-in returns to.',
  schema,
  Component: SendHome,
  scriptless: true,
  sample: { title: 'One moment', text: 'You are being sent on.', link: 'Continue to the home page' },
});
