import { renderToStaticMarkup } from 'react-dom/server';
import { closingOf, type Job, jobPath } from '../../content/kinds/jobs';
import { useSite } from '../context';
import { absoluteUrl } from '../seo/addresses';
import { StructuredData } from '../seo/structured-data';
import { plainText, RichText } from '../ui/rich-text';

const employmentTypes = {
  'full-time': 'FULL_TIME',
  'part-time': 'PART_TIME',
  contract: 'CONTRACTOR',
  internship: 'INTERN',
};

/** Job boards take the whole description as simple HTML. */
const descriptionOf = ({ summary, sections }: Job) =>
  renderToStaticMarkup([
    <p key="summary">{summary}</p>,
    ...sections.map(({ title, text, points }) => [
      <h2 key="title">{title}</h2>,
      <RichText key="text" text={text} />,
      points && (
        <ul key="points">
          {points.map((point) => (
            <RichText key={plainText(point)} as="li" text={point} />
          ))}
        </ul>
      ),
    ]),
  ]);

export function JobPosting({ job }: { job: Job }) {
  const { vendor } = useSite();
  const { slug, title, posted, city, region, country = 'IN', remote, employment } = job;
  const address = { '@type': 'PostalAddress', addressLocality: city, addressRegion: region, addressCountry: country };
  const data = {
    title,
    description: descriptionOf(job),
    url: absoluteUrl(jobPath(slug), vendor),
    identifier: { '@type': 'PropertyValue', name: vendor.name, value: slug },
    datePosted: posted,
    validThrough: closingOf(job),
    employmentType: employmentTypes[employment],
    directApply: true,
    hiringOrganization: {
      '@type': 'Organization',
      name: vendor.name,
      sameAs: absoluteUrl('/', vendor),
      logo: absoluteUrl('/apple-touch-icon.png', vendor),
    },
    jobLocation: { '@type': 'Place', address },
    ...(remote && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: country },
    }),
  };
  return <StructuredData type="JobPosting" data={data} />;
}
