/** Reads with a reader, since the oldest browsers that are supported can neither pipe nor iterate a stream. */
export async function readChunks(
  { body }: Response,
  onChunk: (chunk: Uint8Array<ArrayBuffer>) => void,
  signal?: AbortSignal,
): Promise<void> {
  const reader = body?.getReader();
  signal?.addEventListener('abort', () => void reader?.cancel().catch(() => undefined));
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read())
    onChunk(read.value);
  signal?.throwIfAborted();
}
