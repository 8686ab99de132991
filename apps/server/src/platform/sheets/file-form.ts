import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

type FileForm =
  | 'zip'
  | 'xls'
  | 'markup'
  | 'otherArchive'
  | 'otherSpreadsheet'
  | 'document'
  | 'binary'
  | 'text';

const headBytes = 64 * 1024;

/** A file's first bytes, in hexadecimal. */
const signatures: [FileForm, RegExp][] = [
  ['zip', /^504b(0304|0506)/],
  // Word's .doc and a password-protected .xlsx have the same container.
  ['xls', /^d0cf11e0/],
  // RAR, 7z and gzip.
  ['otherArchive', /^(526172211a07|377abcaf|1f8b08)/],
  // Excel 4 and older.
  ['otherSpreadsheet', /^090[0248](04|06|08|10)00/],
  // PDF, PNG, JPEG, GIF and RTF.
  ['document', /^(255044462d|89504e47|ffd8ff|474946383[79]61|7b5c727466)/],
];

const markupStart =
  /^\s*<(\?xml|\?mso|!doctype|!--|(html|head|meta|title|style|script|link|body|div|form|center|h\d|p|(\w+:)?workbook)[\s>])|^[^,;\t"]*<table[\s>]/i;

/** The encoding that a byte-order mark names. */
export function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8';
  return { fffe: 'utf-16le', feff: 'utf-16be' }[start.slice(0, 4)];
}

/** Tells what kind of file this is by its content, because exports are often misnamed. */
export async function formOf(path: string): Promise<FileForm> {
  const head = await buffer(createReadStream(path, { end: headBytes - 1 }));
  const start = head.toString('hex', 0, 8);
  const known = signatures.find(([, signature]) => signature.test(start));
  if (known) return known[0];
  const text = new TextDecoder(markedEncoding(head)).decode(head);
  if (text.startsWith('MIME-Version:')) return 'otherSpreadsheet';
  if (markupStart.test(text)) return 'markup';
  return text.includes('\0') ? 'binary' : 'text';
}
