import type { ReplyOf } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';

export const pageSize = 100;
const maxPages = 1000;

const shortfalls = {
  unreadable: { zh: '有无法读取的充电站条目', en: 'Some stations could not be read' },
  shifting: { zh: '同步期间 ItemSize 发生了变化', en: 'ItemSize changed during the pull' },
  stuck: {
    zh: '某一页没有新的充电站，请检查对方是否按 PageNo 分页',
    en: 'A page brought no new station. Check that the operator pages by PageNo',
  },
  endless: { zh: `超过 ${maxPages} 页，已停止`, en: `Stopped at the limit of ${maxPages} pages` },
  short: (seen: number, total: number) => ({
    zh: `ItemSize 为 ${total}，实际只收到 ${seen} 座充电站`,
    en: `ItemSize is ${total}, but only ${seen} came`,
  }),
};

/** Follows a station pull page by page: whether to go on, and whether it can be trusted to be whole. */
export class PageTally {
  readonly codes = new Set<string>();
  shortfall: Text | undefined;
  #pages = 0;
  #total: number | undefined;

  /** Returns whether to ask for another page. */
  add({ stations, pageCount, total }: ReplyOf<'query_stations_info'>, hasSkipped: boolean) {
    const page = ++this.#pages;
    const before = this.codes.size;
    for (const { code } of stations ?? []) this.codes.add(code);
    const seen = this.codes.size;
    if (page === 1) this.#total = total;

    if (hasSkipped || (!stations && page === 1 && total !== 0)) this.#note(shortfalls.unreadable);
    // When the operator removes a station during the pull, the later ones move up, and one of them falls
    // between two pages.
    if (total !== this.#total) this.#note(shortfalls.shifting);

    // When the page count and the total disagree, the one that promises more stations is used.
    const lacksPages = pageCount !== undefined && page < pageCount;
    const lacksStations = total !== undefined && seen < total;
    const isCounted = pageCount !== undefined || total !== undefined;
    if (seen === before && !hasSkipped) {
      if (lacksStations) this.#note(shortfalls.short(seen, total));
      else if (total === undefined && (lacksPages || stations?.length))
        this.#note(shortfalls.stuck);
      return false;
    }
    if (isCounted && !lacksPages && (!lacksStations || (this.shortfall && pageCount))) return false;
    if (page === maxPages) this.#note(shortfalls.endless);
    return page < maxPages;
  }

  #note(shortfall: Text) {
    this.shortfall ??= shortfall;
  }
}
