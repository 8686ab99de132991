// oxlint-disable-next-line typescript/triple-slash-reference -- packages that import this source need the types too
/// <reference path="./node-forge.d.ts" />
// Importing only these two parts leaves out more than half of node-forge.
import forge from 'node-forge/lib/forge.js';
import 'node-forge/lib/rsa.js';

const { asn1, pki, util } = forge;
const paddingBytes = 11;

/** A key is PEM or its bare base64. */
const parseKey = (key: string) => asn1.fromDer(atob(key.replaceAll(/-----[^-]+-----/g, '')));
const privateKeyOf = (key: string) => pki.privateKeyFromAsn1(parseKey(key));
const sizeOf = ({ n }: { n: { bitLength(): number } }) => Math.ceil(n.bitLength() / 8);

const chunksOf = (bytes: string, size: number) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.slice(index * size, (index + 1) * size),
  );

/** The text's UTF-8 bytes in PKCS#1 v1.5 chunks, as base64. A chunk may end inside a character. */
export function encrypt(publicKey: string, text: string): string {
  const key = pki.publicKeyFromAsn1(parseKey(publicKey));
  const chunks = chunksOf(util.encodeUtf8(text), sizeOf(key) - paddingBytes);
  return btoa(chunks.map((chunk) => key.encrypt(chunk)).join(''));
}

export function decrypt(privateKey: string, base64: string): string {
  const key = privateKeyOf(privateKey);
  const chunks = chunksOf(atob(base64), sizeOf(key));
  return util.decodeUtf8(chunks.map((chunk) => key.decrypt(chunk)).join(''));
}
