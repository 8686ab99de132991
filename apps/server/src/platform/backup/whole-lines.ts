const newline = 0x0a;

/** This is far above any row that the platform stores, and well within what a string can hold. */
const maxLineBytes = 256 * 1024 * 1024;

/** Regroups bytes into runs of whole lines, each ending at the first line break from `minBytes` on. */
export async function* wholeLines(
  chunks: AsyncIterable<Uint8Array>,
  minBytes = 1,
): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  for await (let chunk of chunks) {
    let end: number;
    while ((end = chunk.indexOf(newline, Math.max(0, minBytes - heldBytes - 1)) + 1) > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [chunk, held, heldBytes] = [chunk.subarray(end), [], 0];
    }
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes > maxLineBytes) throw new RangeError('a line is longer than 256 MB');
  }
  if (heldBytes > 0) yield Buffer.concat(held);
}
