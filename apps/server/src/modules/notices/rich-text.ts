import sanitizeHtml from 'sanitize-html';

/** Keeps what the announcement editor can write, and nothing that runs, loads or positions. */
export const sanitise = (html: string): string =>
  sanitizeHtml(html, {
    allowedTags: ['p', 'br', 'h3', 'strong', 'em', 'u', 'ul', 'ol', 'li', 'a'],
    allowedAttributes: { a: ['href'], ol: ['start'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    transformTags: { b: 'strong', i: 'em' },
  });

export const hasWords = (html: string): boolean =>
  sanitizeHtml(html, { allowedTags: [] }).trim() !== '';

export const textAsHtml = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br />');
