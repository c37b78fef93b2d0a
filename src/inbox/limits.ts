/** The navigation's counts stop here, so that the inbox opens as fast with any number of leads. */
export const countLimit = 100;

/** The most characters in a note. */
export const noteLimit = 2000;
