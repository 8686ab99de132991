import type { ReplyOf } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';

export const pageSize = 100;
const maxPages = 1000;

const shortfalls = {
  unreadable: { zh: '有无法读取的充电站条目', en: 'Some stations could not be read' },
  empty: { zh: '第一页没有任何充电站', en: 'The first page has no station' },
  shifting: { zh: '同步期间 ItemSize 发生了变化', en: 'ItemSize changed during the pull' },
  stuck: {
    zh: '某一页没有新的充电站，请检查对方是否按 PageNo 分页',
    en: 'A page brought no new station. Check that the operator pages by PageNo',
  },
  overlapping: {
    zh: '各页的充电站有重复，可能有遗漏。请按固定顺序分页，并在 ItemSize 中给出总数',
    en: 'Pages overlap, so a station may be lacking. Page in a fixed order, with the total in ItemSize',
  },
  refused: {
    zh: '下一页被拒绝，而 PageCount 和 ItemSize 不能表明列表已结束',
    en: 'The next page was refused, and PageCount and ItemSize do not show that the list had ended',
  },
  endless: { zh: `超过 ${maxPages} 页，已停止`, en: `Stopped at the limit of ${maxPages} pages` },
  short: (seen: number, total: number) => ({
    zh: `ItemSize 为 ${total}，实际只收到 ${seen} 座充电站`,
    en: `ItemSize is ${total}, but only ${seen} came`,
  }),
};

interface Page {
  length: number;
  pageCount: number | undefined;
  total: number | undefined;
}

/**
 * Follows a station pull page by page. Operators' counts are often wrong, so they never end a pull: it
 * goes on until a page is empty or repeats. They can still show that something is lacking.
 */
export class PageTally {
  readonly codes = new Set<string>();
  shortfall: Text | undefined;
  readonly #mayBeEmpty: boolean;
  /** The pages before the one that ended the list. */
  readonly #pages: Page[] = [];
  #hasOverlap = false;

  /** A list of changes may be empty, but a list of all stations may not. */
  constructor({ mayBeEmpty }: { mayBeEmpty: boolean }) {
    this.#mayBeEmpty = mayBeEmpty;
  }

  /** Returns whether to ask for another page. */
  add({ stations, pageCount, total }: ReplyOf<'query_stations_info'>, hasSkipped: boolean) {
    const codes = new Set(stations?.map(({ code }) => code));
    const added = codes.difference(this.codes);
    for (const code of added) this.codes.add(code);
    const page = { length: codes.size, pageCount, total };
    const previous = this.#pages.at(-1);
    if (hasSkipped || (!stations && !previous && total !== 0)) this.#note(shortfalls.unreadable);

    // Readable pages may follow one of which nothing could be read.
    const mayGoOn = previous?.length !== 0 || this.#pages.length + 1 < (pageCount ?? 0);
    if (added.size === 0 && !(hasSkipped && codes.size === 0 && mayGoOn)) {
      this.#end(page);
      return false;
    }
    this.#hasOverlap ||= added.size < codes.size;
    if (this.#pages.push(page) < maxPages) return true;
    this.#note(shortfalls.endless);
    return false;
  }

  /** Ends the pull at a page that was refused. Returns false if that page was due, which is a failure. */
  endAtRefusal(): boolean {
    const pages = this.#pages;
    const stated = this.#statedPages();
    const hasTotal = this.codes.size === this.#statedTotal();
    const isAtTotal = hasTotal && (pages.length > 1 || (stated ?? 0) <= 1);
    const isPastLast = stated !== undefined && pages.length >= stated;
    if (pages.length === 0 || !(isAtTotal || isPastLast)) return false;
    this.#end();
    // When more pages came than PageCount said, only a shorter last page shows that the list has ended.
    const endsShort = (pages.at(-1)?.length ?? 0) < (pages[0]?.length ?? 0);
    if (!isAtTotal && pages.length !== stated && !endsShort) this.#note(shortfalls.refused);
    return true;
  }

  #statedTotal(): number {
    return Math.max(0, ...this.#pages.map(({ total }) => total ?? 0));
  }

  #statedPages(): number | undefined {
    const counts = new Set(this.#pages.flatMap(({ pageCount }) => pageCount ?? []));
    const isPageLength =
      counts.size > 1 && this.#pages.every(({ length, pageCount }) => pageCount === length);
    return counts.size === 0 || isPageLength ? undefined : Math.max(...counts);
  }

  /** Judges the pull. `last` is the empty or repeated page that ended it. */
  #end(last?: Page) {
    const pages = this.#pages;
    const seen = this.codes.size;
    if (seen === 0 && !this.#mayBeEmpty) this.#note(shortfalls.empty);

    // When the operator removes a station during the pull, the later ones move up, and one of them falls
    // between two pages. An ItemSize that is 0 or only the page's length says nothing of that.
    const totals = pages.flatMap(({ length, total = 0 }) => (total > length ? total : []));
    if (new Set(totals).size > 1) this.#note(shortfalls.shifting);
    const total = Math.max(this.#statedTotal(), last?.total ?? 0);
    if (seen < total) this.#note(shortfalls.short(seen, total));

    // An ItemSize that is met settles the matter, provided that it cannot be just one page's length.
    if (seen === total && (pages.length > 1 || (last?.length === 0 && last.total === seen))) return;
    const stated = this.#statedPages();
    // A full first page that comes again is more likely to be a pager that ignores PageNo than a whole list.
    const ignoresPageNo =
      seen === pageSize && pages.length === 1 && Boolean(last?.length) && stated !== 1;
    if (pages.length < (stated ?? 0) || ignoresPageNo) this.#note(shortfalls.stuck);
    if (this.#hasOverlap) this.#note(shortfalls.overlapping);
  }

  #note(shortfall: Text) {
    this.shortfall ??= shortfall;
  }
}
