import type { Walk } from './walk.ts';

const desk = { width: 1440, height: 900 };

const looks = {
  light: { colorScheme: 'light', ...desk },
  dark: { colorScheme: 'dark', ...desk },
  phone: { colorScheme: 'light', width: 390, height: 844 },
} as const;

type Look = (typeof looks)[keyof typeof looks];

async function dress({ page, traffic }: Walk, { colorScheme, ...size }: Look) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(size);
  await traffic.settle();
}

/** A map goes on drawing after its data has come, so this waits for two pictures that are the same. */
export async function takePicture({ page }: Walk, path: string): Promise<void> {
  let before: Buffer | undefined;
  for (let attempt = 0; attempt < 6; attempt++) {
    const picture = await page.screenshot({ path });
    if (before?.equals(picture)) return;
    before = picture;
  }
}

/** Saves the screen in each look, as `stem.light.png` and so on. */
export async function takeEachLook(walk: Walk, stem: string): Promise<void> {
  for (const [name, look] of Object.entries(looks)) {
    await dress(walk, look);
    await takePicture(walk, `${stem}.${name}.png`);
  }
  await dress(walk, looks.light);
}
