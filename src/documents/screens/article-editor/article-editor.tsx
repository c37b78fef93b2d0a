import '@mdxeditor/editor/style.css';
import './article-editor.css';
import type { RootContent } from 'mdast';
import { useRef, useState } from 'react';
import { withShortClaims } from '../../../content/articles/fill-in';
import { walk } from '../../../content/articles/syntax';
import { parseYaml } from '../../../content/read-yaml';
import { patchYaml } from '../../../content/yaml/patch';
import { placeholdersIn } from '../../../lib/placeholders';
import type { BodyProps } from '../body';
import { asValues, type Values } from '../fields/spec';
import { useEditorSite } from '../site';
import { Details, Fields } from './details';
import { bodyWriter } from './markdown/body-writer';
import { type Dialect, formatOf } from './markdown/dialect';
import { joinArticle, openArticle } from './markdown/open-article';
import { RichText } from './rich-text/rich-text';
import { useFaultMarks } from './use-fault-marks';

/** Parses the article. If this throws, the frame shows the Source view instead. */
function open(file: string, text: string, known: string[]) {
  const format = formatOf(file);
  const article = openArticle(text, format);
  if ('message' in article) throw new Error(`${article.line ? `Line ${article.line}: ` : ''}${article.message}`);
  const fields = parseYaml(`\n${article.fields}`, (message, place) => {
    throw new Error(`Line ${place?.line}: ${message}`);
  });
  const dialect: Dialect = { format, placeholders: new Set([...known, ...article.placeholders]) };
  return { article, values: asValues(fields?.data), dialect };
}

/** Lists the words in braces that are not known placeholders, since each may be a typo. */
function strayBraces(nodes: RootContent[], { format, placeholders }: Dialect): string {
  const keys = new Set<string>();
  walk({ type: 'root', children: nodes }, (node) => {
    if (node.type === 'text') for (const key of placeholdersIn(node.value)) keys.add(key);
  });
  const strays = [...keys].filter((key) => format === 'md' || !placeholders.has(key));
  return strays.map((key) => `{${key}}`).join(', ');
}

export default function ArticleEditor({ file, text, onChange, faults, goTo }: BodyProps) {
  const { placeholders } = useEditorSite();
  const [{ article, values, dialect }] = useState(() => open(file, text, Object.keys(withShortClaims(placeholders))));
  const [value, setValue] = useState(values);
  const [isDrawn, setDrawn] = useState(false);
  const [strays, setStrays] = useState('');
  const current = useRef({ fields: article.fields, body: article.body, text });
  const writeBody = useRef<ReturnType<typeof bodyWriter>>(() => article.body);
  const holder = useRef<HTMLDivElement>(null);

  function save(changed: { fields: string } | { body: string }) {
    const parts = { ...current.current, ...changed };
    if (joinArticle(parts) === joinArticle(current.current)) return;
    current.current = { ...parts, text: joinArticle(parts) };
    onChange(current.current.text);
  }

  function changeFields(changed: Values) {
    setValue(changed);
    save({ fields: patchYaml(`${current.current.fields.trimEnd()}\n`, changed) });
  }

  function changeBody(nodes: RootContent[]) {
    setStrays(strayBraces(nodes, dialect));
    save({ body: writeBody.current(nodes) });
  }

  function currentBlocks() {
    const opened = openArticle(current.current.text, dialect.format);
    return 'blocks' in opened ? opened.blocks : [];
  }
  useFaultMarks(isDrawn ? holder.current : null, currentBlocks, faults, goTo);

  const details = { file, value, onChange: changeFields, faults: faults.filter(({ field }) => field), goTo };
  return (
    <div className="grid md:h-full md:grid-cols-[minmax(0,1fr)_20rem] xl:grid-cols-[minmax(0,1fr)_24rem]">
      <div ref={holder} className="tone-white relative min-w-0 scroll-pb-20 md:overflow-y-auto">
        <div className="article-title">
          <Fields {...details} only={['title']} />
        </div>
        <RichText
          file={file}
          format={dialect.format}
          label="Article text"
          size="article"
          placeholder="Write here, or paste from Google Docs or Word."
          blocks={article.blocks.map(({ nodes }) => nodes)}
          onOpen={(untouched) => {
            writeBody.current = bodyWriter(article, untouched, dialect);
            setDrawn(true);
          }}
          onChange={changeBody}
        />
        <p role="status" className="notice sticky bottom-3 mx-auto w-fit max-w-2xl empty:p-0">
          {strays && `Readers will see ${strays} as typed, with the braces.`}
        </p>
      </div>
      <Details {...details} />
    </div>
  );
}
