import { choice, claimId, list } from '../../content/fields';
import { drawings } from '../drawings';

// Fields and sample values that several blocks share.

export const picture = drawings.schema.meta({ title: 'Picture' });

export const pictureSize = choice(
  'Width of the picture',
  { small: 'Small', medium: 'Medium', large: 'Large' },
  'Where it stands beside the words.',
).optional();

export const claims = list('Figures', claimId('Figure'), { max: 4 });

export const samplePicture = {
  type: 'note',
  layout: 'answers',
  title: 'What the picture shows',
  lines: [{ title: 'A label', text: 'Its answer' }],
};

export const samplePoints = ['First', 'Second', 'Third'].map((place) => ({
  title: `${place} point`,
  text: 'Say what it means for the reader, in a sentence or two.',
}));
