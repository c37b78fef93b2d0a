const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export const escapeXml = (text: string) => text.replace(/[&<>]/g, (character) => entities[character] ?? '');

export const xmlTag = (name: string, text: string) => `<${name}>${escapeXml(text)}</${name}>`;

export const xmlDocument = (lines: string[]) => ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, ''].join('\n');
