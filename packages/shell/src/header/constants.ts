export const searchDialog = { windowShare: 0.4, minWidthPx: 420 } as const;
export const searchDelayMs = 500;
export const searchMaxLength = 100;

export const noticePopoverWidthPx = 300;
export const noticeAvatarPx = 45;
export const noticePollMs = 60_000;
/** Polling stops this long after the last input, or an unattended session would never time out. */
export const noticePauseAfterMs = 300_000;

/** The search text is appended to each URL. */
export const searchEngines = {
  baidu: { name: { zh: '百度', en: 'Baidu' }, url: 'https://www.baidu.com/s?wd=' },
  bing: { name: { zh: '必应', en: 'Bing' }, url: 'https://www.bing.com/search?q=' },
  google: { name: { zh: '谷歌', en: 'Google' }, url: 'https://www.google.com/search?q=' },
} as const;
