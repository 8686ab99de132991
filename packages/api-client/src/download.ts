import { send } from './call.ts';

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
  const { body, headers } = await send('GET', path, { input, signal });
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onProgress?.((bytes += chunk.length));
      next.enqueue(chunk);
    },
  });
  const file = await new Response(body?.pipeThrough(counter, { signal }), { headers }).blob();

  const link = document.createElement('a');
  link.download = decodeURIComponent(
    /filename\*=UTF-8''(.+)/.exec(headers.get('content-disposition') ?? '')?.[1] ?? '',
  );
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}
