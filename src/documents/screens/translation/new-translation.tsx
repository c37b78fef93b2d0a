import { nameOf } from '../../../content/document-name';
import type { Translation } from '../../../content/kinds/translations';
import { translatedLanguages, translationFile } from '../../../content/kinds/translations';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Select } from '../../../desk/ui/field';
import type { NewDocumentProps } from '../body';
import { useEditorSite } from '../site';

export default function NewTranslation({ onCreate, onClose }: NewDocumentProps) {
  const pages = useEditorSite().documents.filter(
    ({ kind, lang, path }) => kind === 'pages' && !lang && path !== '/404',
  );
  function create(form: FormData) {
    const subject = { lang: form.get('lang') as Translation['lang'], page: `${form.get('page')}` || undefined };
    return onCreate(translationFile(subject), subject);
  }
  return (
    <ConfirmDialog
      title="New translation"
      text="A translated page keeps the layout of its original. Each language also needs its menus, forms and messages, once."
      labels={['Cancel', 'Start translating', 'Starting…']}
      run={create}
      onClose={onClose}
    >
      <Select label="Language" name="lang" options={translatedLanguages} />
      <Select
        label="What to translate"
        name="page"
        className="mt-4"
        none="Menus, forms and messages"
        options={Object.fromEntries(pages.map(({ file, title, path }) => [nameOf(file), `${title} (${path})`]))}
      />
    </ConfirmDialog>
  );
}
