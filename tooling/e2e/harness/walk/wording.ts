import type { Language } from '@evcs/domain/text';
import type { Page } from '@playwright/test';

/** A missing message shows as an id of letters and digits, so Chinese catches it too. */
const foreign: Record<Language, RegExp> = {
  zh: /[A-Za-z][A-Za-z\d_]+/g,
  en: /\p{Script=Han}+/gu,
};

/** What stays as it is in the other language: units, formats and the protocol's names. */
const kept: Record<Language, string> = {
  zh: 'kW kWh km ms MB evcs import SOC CSV TSV xls xlsx zip Excel IP App BMS Ctrl OperatorID TimeStamp Sig CEC kVA PDF Webhook Word API',
  en: '',
};

/** Addresses, the protocol's interfaces, operators' ids and the demo's accounts are in no language. */
const codes =
  /http:\S+|\b[a-z]+_\w*|\b[A-Z]+\d{5,}|^(admin|finance|gov|gov-chief|gov-city|operator)$/g;

/** Runs in the page: all that is shown or read out, but for what declares a language of its own. */
function textsOnShow(): string[] {
  const all = document.body.querySelectorAll(':not(#recharts_measurement_span)');
  const shown = [...all].filter((each) => each.checkVisibility() && !each.closest('body [lang]'));
  const named = shown.flatMap((element) =>
    ['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  );
  const written = shown.flatMap(({ childNodes }) =>
    [...childNodes].map((node) => (node instanceof Text ? node.data : '')),
  );
  return [...new Set([document.title, ...named, ...written])];
}

/** The texts on show with words of the other language, unless those are part of the given data. */
export async function untranslated(page: Page, language: Language, data: Iterable<string>) {
  const known = kept[language].split(' ');
  const allData = [...data].join('\n');
  const isStray = (word: string) => !known.includes(word) && !allData.includes(word);
  const texts = await page.evaluate(textsOnShow);
  return texts.filter((text) => text.replaceAll(codes, '').match(foreign[language])?.some(isStray));
}
