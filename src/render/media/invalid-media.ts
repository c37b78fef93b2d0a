/** A media file that is refused. The message is shown after the file's name, and says how to fix the file. */
export class InvalidMedia extends Error {}

export const damaged = 'cannot be read as a picture. It may be damaged or cut short: save it again as JPEG or PNG';

/** The refusal of an SVG that the site could not show as it was drawn. */
export const needsPng = (reason: string) => new InvalidMedia(`${reason}. To keep its look, export it as PNG`);

/** Turns an image decoder's error into advice for the user. A system error, which has a code, is rethrown. */
export const withDecodeAdvice = <Result>(work: Promise<Result>) =>
  work.catch((cause): never => {
    throw cause instanceof InvalidMedia || cause.code ? cause : new InvalidMedia(damaged, { cause });
  });
