import type { DemoStation } from './world.ts';

/** Every county has these two made-up townships. No real one has a number so high. */
export const demoTownships = [
  { suffix: '901', name: '示例街道' },
  { suffix: '902', name: '示例镇' },
] as const;

export const townshipCodeOf = ({ code, site }: DemoStation): string =>
  site.county.code + demoTownships[Number(code.at(-1)) % 3 === 0 ? 1 : 0].suffix;
