/** A report as a Word file, with the page, type and spacing of a Chinese official paper (GB/T 9704). */
import type { Report, ReportBlock, ReportTable } from '@evcs/contract/reports';
import { showCell } from '@evcs/domain/reports';
import type { Language } from '@evcs/domain/text';
import {
  convertMillimetersToTwip as mm,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  type IParagraphOptions,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';
import { sum } from 'es-toolkit';
import { chartSize } from '../paper/chart.ts';
import { drawPicture } from './draw-picture.ts';

const textWidth = mm(156);
const latin = 'Times New Roman';
const font = (eastAsia: string, ascii = latin) => ({ eastAsia, ascii, hAnsi: ascii });

/** Sizes are in half points, and spacing in twentieths of one. English needs smaller type than 三号 for the same page. */
function stylesFor(language: Language) {
  const isChinese = language === 'zh';
  const size = isChinese ? 32 : 24;
  const spacing = {
    line: isChinese ? 560 : 360,
    lineRule: 'exact',
    after: isChinese ? 0 : 120,
  } as const;
  const indent = { firstLine: isChinese ? size * 20 : 0 };
  const heading = (outlineLevel: number) => ({
    run: { font: font('黑体'), size, bold: !isChinese, color: '000000' },
    paragraph: { spacing, indent, keepNext: true, outlineLevel },
  });
  const centred = { alignment: 'center' } as const;
  return {
    default: {
      document: {
        run: { font: font('仿宋'), size, language: { value: 'en-GB', eastAsia: 'zh-CN' } },
      },
      title: {
        run: { font: font('方正小标宋简体'), size: isChinese ? 44 : 36, bold: !isChinese },
        paragraph: { ...centred, spacing: { line: 640, lineRule: 'exact' } },
      },
      heading1: heading(0),
      heading2: heading(1),
    },
    paragraphStyles: [
      {
        id: 'BodyText',
        name: 'Body Text',
        quickFormat: true,
        paragraph: { spacing, indent, alignment: isChinese ? 'both' : 'left', widowControl: true },
      },
      {
        id: 'Subtitle',
        name: 'Subtitle',
        run: { font: font('楷体'), size: 28 },
        paragraph: { ...centred, spacing: { before: 120 } },
      },
      {
        id: 'Caption',
        name: 'caption',
        run: { font: font('黑体'), size: 24 },
        paragraph: { ...centred, spacing: { before: 160, after: 100 } },
      },
      {
        id: 'Note',
        name: 'Note',
        run: { size: 21 },
        paragraph: { spacing: { before: 80, after: 80 } },
      },
      {
        id: 'TableText',
        name: 'Table Text',
        run: { size: 18 },
        paragraph: { spacing: { before: 40, after: 40 } },
      },
    ],
  } as const;
}

/** XML can hold neither control characters nor half of a surrogate pair, and Word refuses a file with one. */
const line = (text: string, options: IParagraphOptions, bold?: boolean) =>
  new Paragraph({
    ...options,
    children: [
      new TextRun({ text: text.toWellFormed().replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, ' '), bold }),
    ],
  });

/** In widths of a digit. A Chinese character or a percent sign takes two, and a point or a comma a half. */
const widthOf = (text: string) =>
  text.replaceAll(/[^ -~—]|%/g, '00').length - (text.match(/[.,]/g)?.length ?? 0) / 2;
/** Wide enough for the font that stands in where Times New Roman is missing. */
const digitWidth = 115;
const cellMargin = 50;

function tableOf({ columns, rows, shown, endsInTotal }: ReportTable): Table {
  const cells = rows
    .slice(0, shown)
    .map((row) => columns.map(({ kind }, at) => showCell(kind, row[at])));
  // A figure never wraps, so names take what the figures leave.
  const needed = columns.map(({ header }, at) => {
    const word = Math.max(...header.split(/ |(?=（)|(?<=\p{sc=Han}{2})/u).map(widthOf));
    return (
      digitWidth * Math.max(word, ...cells.map((row) => widthOf(row[at] ?? ''))) +
      2 * cellMargin +
      10
    );
  });
  const ofText = sum(needed.filter((_, at) => columns[at]?.kind === 'text'));
  const spare = textWidth - sum(needed);
  const squeeze = Math.max(1 + spare / ofText, 0.15);
  const widths = needed.map((width, at) =>
    Math.floor(
      spare >= 0
        ? width + spare / needed.length
        : columns[at]?.kind === 'text'
          ? width * squeeze
          : width,
    ),
  );

  const rowOf = (texts: string[], index: number) =>
    new TableRow({
      tableHeader: index === -1 || undefined,
      cantSplit: true,
      children: texts.map((text, at) => {
        const alignment = index === -1 ? 'center' : columns[at]?.kind === 'text' ? 'left' : 'right';
        const isLast = index === cells.length - 1;
        return new TableCell({
          width: { size: widths[at] ?? 0, type: 'dxa' },
          verticalAlign: 'center',
          shading: index === -1 || (endsInTotal && isLast) ? { fill: 'EDEDED' } : undefined,
          // A short table stays on one page.
          children: [
            line(
              text,
              {
                style: 'TableText',
                alignment,
                keepNext: !isLast && (index === -1 || cells.length <= 15),
              },
              index === -1,
            ),
          ],
        });
      }),
    });
  return new Table({
    alignment: 'center',
    layout: 'fixed',
    width: { size: sum(widths), type: 'dxa' },
    columnWidths: widths,
    margins: { left: cellMargin, right: cellMargin },
    rows: [
      rowOf(
        columns.map(({ header }) => header),
        -1,
      ),
      ...cells.map(rowOf),
    ],
  });
}

async function contentOf(block: ReportBlock): Promise<(Paragraph | Table)[]> {
  if (block.kind === 'table')
    return [line(block.title, { style: 'Caption', keepNext: true }), tableOf(block)];
  if (block.kind === 'chart') {
    const { title } = block;
    const picture = new ImageRun({
      type: 'png',
      data: await drawPicture(block.svg),
      transformation: { width: chartSize.width * 0.97, height: chartSize.height * 0.97 },
      altText: { name: title, title, description: title },
    });
    return [
      new Paragraph({
        alignment: 'center',
        keepNext: true,
        spacing: { before: 160 },
        children: [picture],
      }),
      line(title, { style: 'Caption' }),
    ];
  }
  const looks = {
    subheading: { heading: HeadingLevel.HEADING_2 },
    paragraph: { style: 'BodyText' },
    note: { style: 'Note' },
  };
  return [line(block.text, looks[block.kind])];
}

export async function writeWord(
  { title, byline, sections }: Report,
  language: Language,
): Promise<Buffer> {
  const [name = title, ...rest] = title.split(/(?=（)/);
  const children: (Paragraph | Table)[] = [
    line(name, { heading: HeadingLevel.TITLE }),
    ...(rest.length > 0 ? [line(rest.join(''), { style: 'Subtitle' })] : []),
    line(byline, { style: 'Note', alignment: 'center', spacing: { before: 120, after: 360 } }),
  ];
  const firstAppendix = sections.find(({ isAppendix }) => isAppendix);
  for (const section of sections) {
    const placing = section.isAppendix && {
      indent: { firstLine: 0 },
      pageBreakBefore: section === firstAppendix,
      spacing: { before: 240 },
    };
    children.push(line(section.heading, { heading: HeadingLevel.HEADING_1, ...placing }));
    for (const block of section.blocks) children.push(...(await contentOf(block)));
  }
  const pageNumber = new Paragraph({
    alignment: 'center',
    children: [
      new TextRun({ font: font('宋体'), size: 28, children: ['— ', PageNumber.CURRENT, ' —'] }),
    ],
  });
  const page = {
    size: { width: mm(210), height: mm(297) },
    margin: { top: mm(37), bottom: mm(35), left: mm(28), right: mm(26), footer: mm(22) },
  };
  return Packer.toBuffer(
    new Document({
      creator: ' ',
      lastModifiedBy: ' ',
      styles: stylesFor(language),
      sections: [
        {
          properties: { page },
          footers: { default: new Footer({ children: [pageNumber] }) },
          children,
        },
      ],
    }),
  );
}
