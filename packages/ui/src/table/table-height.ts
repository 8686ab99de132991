/** The header, the tabs, a card's title, the pager and the footer. */
const surroundingsPx = 291;
const extraRowPx = 60;

/** As tall as a table may be to fit the window, under `extraRows` rows of filters or figures. */
export const tableHeight = (extraRows = 0) =>
  `max(240px, 100dvh - ${surroundingsPx + extraRows * extraRowPx}px)`;
