/** The navigation's counts stop here, so that the inbox opens as fast with any number of leads. */
export const countLimit = 100;

/** The most characters in a note. */
export const noteLimit = 2000;

/** The most leads in one request for a bulk action. The desk sends a larger selection in several. */
export const selectionLimit = 1000;

/** The most colleagues that a lead's page lists. */
export const colleagueLimit = 10;
