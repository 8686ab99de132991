import { expect, test } from 'vitest';
import { helpFiles } from './help-pages.ts';

test.each(['operations', 'government', 'operator'])(
  'every link and picture in the help of the %s console stays inside it, and finds its heading',
  (audience) => {
    const files = helpFiles(audience);
    const addresses = [...files].flatMap(([name, file]) =>
      typeof file === 'string'
        ? [...file.matchAll(/<(?:a href|img src)="(.*?)"/g)].map(
            ([, href = '']) => new URL(href, `file:///${name}`),
          )
        : [],
    );
    const broken = addresses.filter(({ pathname, hash }) => {
      const file = files.get(pathname.slice(1));
      return !file || (hash && !file.includes(`id="${decodeURIComponent(hash.slice(1))}"`));
    });
    expect(addresses.length).toBeGreaterThan(40);
    expect(broken.map(String)).toEqual([]);
  },
);
