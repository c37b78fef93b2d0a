import type { Data } from '../../content/data';
import { normaliseRichText } from '../../content/rich-text/normalise';
import { isTree } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { storable } from '../../documents/storable';
import { hashOf } from '../../render/file-cache';
import type { ContentDb } from '../../store/content-schema';
import { mapNodes } from './nodes';
import { type ToDo, toDoOf } from './to-do';

/** What a person said of something on the to-do list. With neither field, it is left out. */
export interface Answer {
  /** The picture's alt text. */
  alt?: string;
  /** Shows a shortcode as the words that it is. */
  asText?: boolean;
}

export const questionOf = ({ kind, group }: ToDo) => hashOf(`${kind} ${group}`);

export async function readAnswers(db: ContentDb): Promise<Map<string, Answer>> {
  const rows = await db.selectFrom('imported_answers').selectAll().execute();
  return new Map(rows.map(({ question, answer }) => [question, JSON.parse(answer)]));
}

export async function saveAnswers(db: ContentDb, answers: Map<string, Answer>): Promise<void> {
  for (const [question, given] of answers) {
    const answer = JSON.stringify(given);
    await db
      .insertInto('imported_answers')
      .values({ question, answer })
      .onConflict((conflict) => conflict.column('question').doUpdateSet({ answer }))
      .execute();
  }
}

/** The document with these answers put in, ready to be stored. */
export function withAnswers(file: string, data: Data, answers: Map<string, Answer>): Data {
  function answered(node: RichNode): RichNode | RichNode[] {
    // A page's text is not tidied as it is stored, and a list or a quotation may not be left empty.
    if (node.type === 'prose' && 'paragraphs' in node && isTree(node.paragraphs))
      return { ...node, paragraphs: normaliseRichText(node.paragraphs) } as RichNode;
    const toDo = toDoOf(node);
    const answer = toDo && answers.get(questionOf(toDo));
    if (!answer) return node;
    if (answer.alt) return { ...node, attrs: { ...node.attrs, alt: answer.alt } };
    if (answer.asText) return { type: 'text', text: toDo.text };
    return node.type === 'picture' ? { type: 'paragraph' } : [];
  }
  return storable(file, answers.size ? mapNodes(data, answered) : data);
}
