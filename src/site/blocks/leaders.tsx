import { useContext } from 'react';
import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { sample } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { Kolam } from '../art/kolam';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { ArrowLink } from '../ui/actions';
import { IsFirstBlockContext, Subheading, WideHeading } from '../ui/heading';
import { Picture } from '../ui/picture';
import { RichText } from '../ui/rich-text';
import { SampleNote } from '../ui/sample-note';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Leaders', {
  ...headingFields,
  biographies: list(
    'Biographies',
    group('Biography', {
      role: line('Role', { help: 'Exactly as in Settings › Company, or the biography is not shown.' }),
      text: runningText('Biography', { formatting: 'lists' }),
      sample,
    }),
    {
      min: 0,
      max: 20,
    },
  ),
  blankName: line('In place of a missing name'),
  profileLabel: line('Text of the profile link'),
  sampleNote: paragraph('Note shown while one is a sample'),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

/** Matches by exact role only, because a looser match could show one person's biography under another's name. */
function biographiesOf(leaders: { role: string }[], biographies: Props['biographies']) {
  const unmatched = [...biographies];
  return leaders.map(({ role }) => {
    const index = unmatched.findIndex((biography) => biography.role === role);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  });
}

/** With nobody to list, the block shows only if it is first. */
function Leaders({ biographies, blankName, profileLabel, sampleNote, ...props }: Props) {
  const { leaders } = useSite().vendor;
  const isFirstBlock = useContext(IsFirstBlockContext);
  if (leaders.length === 0 && !isFirstBlock) return;
  const matched = biographiesOf(leaders, biographies);
  const people = leaders.map((leader, index) => ({ ...leader, biography: matched[index] }));
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul className="mt-10 grid gap-x-16 gap-y-10 empty:hidden md:grid-cols-2 lg:mt-14">
        {people.map(({ role, name, photo, profileUrl, biography }) => (
          <li key={role + name}>
            <div className="flex items-center gap-5">
              {photo ? (
                <Picture
                  src={photo}
                  alt=""
                  sizes="192px"
                  className="size-24 flex-none rounded-card object-cover object-[50%_25%] lg:size-32"
                />
              ) : (
                <Kolam
                  seed={role}
                  columns={4}
                  rows={4}
                  className="tone-night size-24 flex-none rounded-card p-3 text-accent lg:size-32"
                  dotClassName="text-sand"
                />
              )}
              <div>
                <Subheading className="text-h3">{name || role}</Subheading>
                <p className={`mt-1 text-base text-muted ${name ? '' : 'w-fit border-b border-dashed border-muted'}`}>
                  {name ? role : blankName}
                </p>
              </div>
            </div>
            {biography && <RichText text={biography.text} className="mt-5 text-muted" />}
            {profileUrl && (
              <ArrowLink label={`${profileLabel}: ${name || role}`} href={profileUrl} newTab className="mt-4" />
            )}
          </li>
        ))}
      </ul>
      {people.some(({ name, biography }) => !name || biography?.sample) && (
        <SampleNote className="mt-8">{sampleNote}</SampleNote>
      )}
    </Section>
  );
}

export const leaders = defineBlock({
  type: 'leaders',
  label: 'Leaders',
  help: 'The leaders in Settings › Company, with their biographies.',
  schema,
  Component: Leaders,
  sample: {
    title: 'Who leads us',
    biographies: [],
    blankName: 'Name to be added',
    profileLabel: 'View profile',
    sampleNote: 'These entries stand in for the real ones.',
  },
});
