import type { z } from 'zod';
import { group } from '../fields';
import { yamlFolder } from '../kind';
import { articleWords } from '../words/articles';
import { trackingWords, typingWords } from '../words/behaviour';
import { blockWords } from '../words/blocks';
import { calculatorWords } from '../words/calculator';
import { datasheetWords } from '../words/datasheet';
import { eventWords } from '../words/events';
import { formWords, replyWords } from '../words/forms';
import { jobWords } from '../words/jobs';
import { legalWords } from '../words/legal';
import { mailWords, subscriptionWords } from '../words/mail';
import { reportingWords } from '../words/reporting';
import { shellWords } from '../words/shell';
import { tourWords } from '../words/tour';

const schema = group("The interface's words", {
  shell: shellWords,
  blocks: blockWords,
  forms: formWords,
  replies: replyWords,
  mail: mailWords,
  subscriptions: subscriptionWords,
  events: eventWords,
  jobs: jobWords,
  typing: typingWords,
  tracking: trackingWords,
  articles: articleWords,
  tour: tourWords,
  calculator: calculatorWords,
  reporting: reportingWords,
  legal: legalWords,
  datasheet: datasheetWords,
});

export type Words = z.output<typeof schema>;

/** The interface's labels and messages, in one document for each language, named by its language code. */
export const words = {
  ...yamlFolder("The interface's words", 'words', schema),
  help: 'Labels and messages, such as those of forms',
};

export type FormWords = Words['forms'];
