const save = 'save it, then add it with the Picture button';
const screenshot = 'add a screenshot of it';

/** What a paste may leave out: its name, its plural and the remedy. */
const omissions = {
  remotePicture: ['picture on another site', 'pictures on other sites', save],
  missingPicture: [
    'picture that the clipboard did not hold',
    'pictures that the clipboard did not hold',
    'copy and paste it by itself',
  ],
  unplaced: ['picture', 'pictures', 'put it in a Text or Picture block'],
  drawing: ['drawing or chart', 'drawings or charts', screenshot],
  equation: ['equation', 'equations', `type it, or ${screenshot}`],
  media: ['video or sound clip', 'videos or sound clips', 'add it with Insert › Video'],
  object: ['embedded object', 'embedded objects', 'link to it'],
  field: ['form field', 'form fields'],
  symbol: ['symbol from a picture font', 'symbols from a picture font'],

  link: [
    'link that is not a web, mail or phone address',
    'links that are not web, mail or phone addresses',
    'the words are kept',
  ],
  comment: ['reviewer’s comment', 'reviewers’ comments'],
  deletion: ['tracked deletion', 'tracked deletions'],
} satisfies Record<string, [string, string, string?]>;

export type Omission = keyof typeof omissions;

const changes = {
  numbering: 'Lists are now numbered 1, 2, 3: check any text that refers to their items.',
  merged: 'Merged cells were split, with their text in each.',
  placeholder:
    'A name or claim in braces, such as {name}, will show our own wording. To keep the braces, retype it and press Backspace.',
  moved: 'What a cell cannot hold is below its table.',
};

/** Collects what a paste left out or changed, for one message. */
export class Report {
  private counts = new Map<Omission, number>();
  private changes = new Set<keyof typeof changes>();

  leftOut(kind: Omission) {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  changed(kind: keyof typeof changes) {
    this.changes.add(kind);
  }

  /** Whether part of the finished document is missing. Comments and deleted text are no part of it. */
  get failed() {
    return [...this.counts.keys()].some((kind) => kind !== 'comment' && kind !== 'deletion');
  }

  get missing(): string[] {
    return [...this.counts].map(([kind, count]) => {
      const [one, many, remedy] = omissions[kind];
      return `${count} ${count === 1 ? one : many}${remedy ? ` (${count === 1 ? remedy : remedy.replace(/\bit\b/g, 'each')})` : ''}`;
    });
  }

  get altered(): string[] {
    return [...this.changes].map((kind) => changes[kind]);
  }

  get sentences(): string[] {
    return this.counts.size ? [`Left out: ${this.missing.join('; ')}.`, ...this.altered] : this.altered;
  }
}
