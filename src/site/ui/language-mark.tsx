/** The language that a link leads to, where that is not the language of the page. */
export interface OtherLanguage {
  code: string;
  /** Its name, in the language of the page. */
  name: string;
}

/** Follows a link's words. It shows the language's code, and a screen reader says its name. */
export const LanguageMark = ({ code, name }: OtherLanguage) => (
  <span className="language-mark" data-unsearched="">
    <span aria-hidden="true">{code.toUpperCase()}</span>
    <span className="sr-only">{` (${name})`}</span>
  </span>
);
