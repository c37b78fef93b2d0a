/** A document's file name, without its folder and extension. */
export const nameOf = (file: string) => file.replace(/^.*\/|\.\w+$/g, '');
