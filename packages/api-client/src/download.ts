import { send } from './call.ts';
import { readChunks } from './read-chunks.ts';

interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (bytes: number) => void;
}

/** Saves a call's answer under the name that the server gives it. One that is cut short rejects, and saves nothing. */
export async function download(
  path: string,
  input: object,
  { signal, onProgress }: DownloadOptions = {},
): Promise<void> {
  const response = await send('GET', path, { input, signal });
  const { headers } = response;
  const chunks: BlobPart[] = [];
  let bytes = 0;
  await readChunks(
    response,
    (chunk) => {
      chunks.push(chunk);
      onProgress?.((bytes += chunk.length));
    },
    signal,
  );
  const file = new Blob(chunks, { type: headers.get('content-type') ?? '' });

  const link = document.createElement('a');
  link.download = decodeURIComponent(
    /filename\*=UTF-8''(.+)/.exec(headers.get('content-disposition') ?? '')?.[1] ?? '',
  );
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}
