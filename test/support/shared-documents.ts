import type { Shared } from '../../src/content/content';
import { anyBlock } from '../../src/content/parts';
import { readContent } from '../../src/content/read-content';
import { readContentFolder } from '../../src/render/content-folder';
import { withRevisions } from '../../src/render/form-revisions';

const { sources } = await readContentFolder(new URL('../../content', import.meta.url).pathname);
const wanted = Object.entries(sources).filter(([file]) => !/^(pages|articles|media)\//.test(file));

const read = readContent(Object.fromEntries(wanted), anyBlock).content as Shared;

/** The shipped forms, words and vendor's facts, read with no build. */
export const shared = { ...read, forms: withRevisions(read.forms) };

export const refusal = shared.words.en.forms.errors;
