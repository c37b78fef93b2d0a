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

/** Its address may hold a credential, so the page runs no script and sends no referrer. */
function SendHome({ title, text, link }: z.output<typeof schema>) {
  return (
    <Section of={{}} tone="night" className="grid min-h-[60dvh] content-center justify-items-center text-center">
      {/* React would move these into the head of the editor that previews the block. */}
      {typeof document === 'undefined' && (
        <>
          <meta name="referrer" content="no-referrer" />
          {/* With no delay, this replaces the history entry. */}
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
