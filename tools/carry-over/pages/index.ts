import type { Load, Old } from '../old-modules';
import { about, careers, caseStudies, contact, trust } from './company';
import { roi, tour } from './interactive';
import { datasheet, legal } from './papers';
import { getStarted, mssp, partners, reseller, technology } from './partners';
import { auraxp, home, ishwar, products, why, xdr } from './products';
import { enterprise, government, smb, solutions } from './solutions';

/** Each page's module, its breadcrumb name, and how its sections became blocks. */
const listed: [string, string, (old: Old, load: Load) => object[]][] = [
  ['home', 'Home', home],
  ['why', 'Why {name}', why],
  ['products', 'Products', products],
  ['xdr', '{name} XDR', xdr],
  ['auraxp', 'AuraXP', auraxp],
  ['ishwar', 'Ishwar', ishwar],
  ['solutions', 'Solutions', solutions],
  ['enterprise', 'Enterprise', enterprise],
  ['smb', 'SMB', smb],
  ['government', 'Government', government],
  ['partners', 'Partners', partners],
  ['mssp', 'MSSP', mssp],
  ['reseller', 'Reseller', reseller],
  ['technology', 'Technology', technology],
  ['about', 'About Us', about],
  ['careers', 'Careers', careers],
  ['contact', 'Contact', contact],
  ['case-studies', 'Case Studies', caseStudies],
  ['get-started', 'Get Started', getStarted],
  ['trust', 'Trust', trust],
];

function page(load: Load, [module, name, blocksOf]: (typeof listed)[number]) {
  const old = load(module);
  const path = load('paths').paths[module.replace(/-(.)/, (_, letter) => letter.toUpperCase())];
  const organization = ['home', 'about'].includes(module) || undefined;
  return { path, name, ...old.meta, organization, blocks: blocksOf(old, load) };
}

function notFound(load: Load) {
  const { notFound, popular } = load('not-found');
  const blocks = [{ type: 'not-found', ...notFound, pattern: 'not-found', popular }];
  return { path: '/404', title: notFound.title, description: notFound.text, unlisted: true, blocks };
}

function authCallback(load: Load) {
  const { callback } = load('auth-callback');
  const { title, text: description } = callback;
  return {
    path: load('paths').paths.authCallback,
    name: 'Signing in',
    title,
    description,
    unlisted: true,
    blocks: [{ type: 'send-home', ...callback }],
  };
}

export const pages: Record<string, (load: Load) => object> = {
  ...Object.fromEntries(listed.map((entry) => [`pages/${entry[0]}.yaml`, (load: Load) => page(load, entry)])),
  'pages/tour.yaml': tour,
  'pages/roi.yaml': roi,
  'pages/datasheet.yaml': datasheet,
  'pages/privacy.yaml': legal('privacy'),
  'pages/terms.yaml': legal('terms'),
  'pages/not-found.yaml': notFound,
  'pages/auth-callback.yaml': authCallback,
};
