declare module 'trek-captcha' {
  /** A 200 × 70 GIF of `size` lower-case letters. `style` picks the colour. */
  export default function draw(options: {
    size: number;
    style?: number;
  }): Promise<{ token: string; buffer: Buffer }>;
}
