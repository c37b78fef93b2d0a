import { group, line } from '../fields';

export const datasheetWords = group('Above the data sheet', {
  save: line('Button text'),
  text: line('Beside the button'),
  noScripts: line('In its place, without scripts'),
});
