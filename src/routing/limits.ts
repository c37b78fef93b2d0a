export const maxRules = 30;
