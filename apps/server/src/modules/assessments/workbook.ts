/** The workbook for an auditor: beside each score are its inputs, and formulas that recompute it from them. */
import { schemeLabels, schemeSettings } from '@evcs/contract/assessment-schemes';
import {
  type AssessedGroup,
  type AssessmentDetail,
  assessmentLabels as names,
  listAppeals,
  type StationScore,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import {
  assessmentStatusLabels,
  grades,
  type IndicatorKey,
  indicatorKeys,
  indicatorLabels,
  type SchemeRules,
} from '@evcs/domain/assessments';
import { rounded } from '@evcs/domain/fraction';
import type { SetValues, StationFacts } from '@evcs/domain/scoring';
import type { Language, Text } from '@evcs/domain/text';
import { formatDateTime } from '@evcs/domain/time';
import { labelWithUnit } from '@evcs/domain/units';
import type { Db } from '../../platform/db/db.ts';
import { readAll } from '../../platform/db/read-all.ts';
import { factsTable, tableOf } from '../../platform/export/download.ts';
import { recomputed, sheetOf, type Table } from '../../platform/export/sheet.ts';
import { freeTextMasker } from '../../platform/free-text.ts';
import { conflict } from '../../platform/refusal.ts';
import { appealListing } from './appeals.ts';
import { readAssessment, type Reader, requireAssessment } from './assessments.ts';
import { medianFor } from './compute.ts';
import { readSummary } from './rankings.ts';
import { presentScore, scoreListing } from './scores.ts';
import { appealSheet, scoreColumns } from './sheets.ts';

type Worked = StationScore & { facts: StationFacts; setValues: SetValues; median: number };

const inputs = {
  serviceSeconds: { zh: '在运枪秒数', en: 'Connector-seconds in service' },
  absentSeconds: { zh: '带故障停运枪秒数', en: 'Dropped while down' },
  knownSeconds: { zh: '状态已知枪秒数', en: 'With a known status' },
  upSeconds: { zh: '正常枪秒数', en: 'Up' },
  chargingSeconds: { zh: '充电枪秒数', en: 'Charging' },
  orders: { zh: '订单数', en: 'Orders' },
  timelyOrders: { zh: '及时账单数', en: 'Timely orders' },
  normalOrders: { zh: '正常充电数', en: 'Normal orders' },
  energyWh: { zh: '充电量（Wh）', en: 'Energy (Wh)' },
  confirmedWh: { zh: '稽核确认电量（Wh）', en: 'Under confirmed findings (Wh)' },
  noticesDue: { zh: '到期整改数', en: 'Notices due' },
  noticesOnTime: { zh: '按期整改数', en: 'Notices on time' },
  marks: { zh: '检查次数', en: 'Marks' },
  markSum: { zh: '检查评分合计 × 100', en: 'Sum of marks × 100' },
  isFileOnly: { zh: '仅文件报送（1 为是）', en: 'Files only (1 is yes)' },
} satisfies Partial<Record<keyof StationFacts, Text>>;
const isInput = (name: string): name is keyof typeof inputs => name in inputs;

/** Each indicator's share, and when it is left out or earns none or all of its points. A name in braces is that column. */
const measures = ({
  unknownPercent,
}: SchemeRules): Record<IndicatorKey, [share: string, otherwise: string]> => ({
  availability: [
    `IF(OR({isFileOnly}=1,{upSeconds}=0),"",{upSeconds}/MAX({knownSeconds}+{absentSeconds},({serviceSeconds}+{absentSeconds})*(1-${unknownPercent}/100)))`,
    'IF({isFileOnly}=1,"",0)',
  ],
  timelyBills: [
    'IF(OR({isFileOnly}=1,{orders}=0),"",{timelyOrders}/{orders})',
    'IF({isFileOnly}=1,"",0)',
  ],
  normalCharges: ['IF({orders}=0,"",{normalOrders}/{orders})', '0'],
  utilisation: ['IF({orders}*{serviceSeconds}=0,"",{chargingSeconds}/{serviceSeconds})', '0'],
  rectification: ['IF({noticesDue}=0,"",{noticesOnTime}/{noticesDue})', 'FULL'],
  inspection: ['IF({marks}=0,"",{markSum}/{marks}/10000)', '""'],
});

function workingsSheet(rules: SchemeRules) {
  const used = indicatorKeys.filter((key) => rules.indicators[key].isOn);
  const possible = used.map((key) => `ISNUMBER({${key}Points})*${rules.indicators[key].points}`);
  const { A, B, C } = rules.grades;
  const earned = `IF({score}>=${A},1,IF({score}>=${B},2,IF({score}>=${C},3,4)))`;
  const bestWithFiles = grades.indexOf(rules.bestFileGrade) + 1;
  return sheetOf<Worked>({ zh: '充电站得分', en: 'Stations' }, (column) => [
    ...scoreColumns,
    ...Object.keys(inputs)
      .filter(isInput)
      .map((name) => ({
        ...column.number(inputs[name], ({ facts }) => Number(facts[name])),
        name,
      })),
    {
      ...column.number({ zh: '同类利用率中位数', en: 'Median utilisation' }, (row) => row.median),
      name: 'median',
    },
    ...used.flatMap((key) => {
      const { points, none, all } = rules.indicators[key];
      const [share, otherwise] = measures(rules)[key];
      const unit = key === 'utilisation' ? '*{median}/100' : '/100';
      const [value, low, high] = [`{${key}}`, `${none}${unit}`, `${all}${unit}`];
      const { zh, en } = indicatorLabels[key];
      return [
        // A value that an appeal has set stands in the formula's place.
        column.formula(key, recomputed({ zh, en }), ({ setValues }) =>
          setValues[key] === undefined ? share : `${setValues[key]}/100`,
        ),
        column.formula(
          `${key}Points`,
          recomputed({ zh: `${zh}得分`, en: `${en}: points` }),
          () =>
            `IF(${value}="",${otherwise.replace('FULL', String(points))},IF(${value}>=${high},${points},IF(${value}<=${low},0,${points}*(${value}-${low})/(${high}-${low}))))`,
        ),
      ];
    }),
    // The inner rounding removes the error of a spreadsheet's floats from an exact half.
    column.formula(
      'score',
      recomputed(names.score),
      () =>
        `ROUND(ROUND(100*SUM(${used.map((key) => `{${key}Points}`).join()})/(${possible.join('+')}),9),1)`,
    ),
    column.formula(
      'grade',
      recomputed(names.grade),
      () =>
        `IF({confirmedWh}*100>{energyWh}*${rules.findingsPercent},"D",MID("ABCD",MAX(${earned},{isFileOnly}*${bestWithFiles}),1))`,
    ),
  ]);
}

const groupSheet = (title: Text) =>
  sheetOf<AssessedGroup>(title, (column) => [
    column.count(names.rank, (row) => row.rank),
    column.text(labels.code, (row) => row.id),
    column.text(labels.name, (row) => row.name),
    column.decimal(names.score, (row) => row.score),
    column.count(names.scored, (row) => row.stations),
    column.count(labels.connectorCount, (row) => row.connectors),
    ...grades.map((grade) => column.count({ zh: grade, en: grade }, (row) => row[grade])),
  ]);

function rulesTable(assessment: AssessmentDetail, language: Language): Table {
  const { rules } = assessment;
  const when = (instant: string | null, who?: string | null) =>
    instant && [formatDateTime(new Date(instant)), who].filter(Boolean).join(' ');
  const indicators = indicatorKeys.flatMap((key): [Text, string][] => {
    const { isOn, points, none, all } = rules.indicators[key];
    const unit = key === 'inspection' ? '' : '%';
    const of =
      key === 'utilisation' ? { zh: '（相对中位数）', en: ' of the median' }[language] : '';
    const bounds = `${none}${unit} → ${all}${unit}${of}`;
    return isOn
      ? [[indicatorLabels[key], `${schemeLabels.fullPoints[language]} ${points}: ${bounds}`]]
      : [];
  });
  return factsTable(schemeLabels.rules, language, [
    [names.assessment, assessment.name],
    [names.period, `${assessment.from} – ${assessment.to}`],
    [labels.status, assessmentStatusLabels[assessment.status].label[language]],
    [schemeLabels.scheme, assessment.schemeName],
    [names.computedAt, when(assessment.computedAt, assessment.createdBy)],
    [names.publishedAt, when(assessment.publishedAt, assessment.publishedBy)],
    [names.appealUntil, assessment.appealUntil],
    [names.finalisedAt, when(assessment.finalisedAt, assessment.finalisedBy)],
    ...indicators,
    [schemeLabels.grades, `A ${rules.grades.A}, B ${rules.grades.B}, C ${rules.grades.C}`],
    [schemeLabels.bestFileGrade, rules.bestFileGrade],
    ...schemeSettings.map(({ key, label, unit }): [Text, string] => [
      labelWithUnit(label, unit),
      String(rules[key]),
    ]),
    [
      names.remark,
      {
        zh: '“复算”各列是公式，按同一行的原始数据重算得分。运营商和地市的得分是各站得分按充电枪数量加权的平均值。',
        en: "The recomputed columns are formulas over the inputs in their row. An operator's or a city's score is the mean of its stations', weighted by connectors.",
      }[language],
    ],
  ]);
}

export async function workbookOf(db: Db, reader: Reader, id: string) {
  const { language } = reader.viewer;
  const { medians } = await requireAssessment(db, reader, id);
  const assessment = await readAssessment(db, reader, id);
  if (assessment.status === 'computing')
    throw conflict({
      zh: '考核正在计算，请稍后再导出',
      en: 'The assessment is still being computed',
    });
  const summary = await readSummary(db, reader, { id });
  const paging = { id, page: 1, pageSize: 1 };
  const scored = await scoreListing(db, reader, paging);
  const worked = readAll(db, {
    ...scored,
    present: (row): Worked => ({
      ...presentScore(row, language),
      facts: row.facts,
      setValues: row.setValues,
      median: rounded(medianFor(medians, row.facts), 15),
    }),
  });
  const leftOut = await scoreListing(db, reader, { ...paging, view: 'leftOut' });
  const appeals = appealListing(db, reader, { assessment: id });
  const mask = freeTextMasker(listAppeals.output);
  const leftOutSheet = {
    title: { zh: '未参评', en: 'Left out' },
    columns: scoreColumns.slice(0, -indicatorKeys.length),
  };
  return {
    name: assessment.name,
    tables: [
      rulesTable(assessment, language),
      tableOf(workingsSheet(assessment.rules), worked, language),
      tableOf(groupSheet(labels.operator), [summary.operators], language),
      tableOf(groupSheet(labels.city), [summary.cities], language),
      tableOf(leftOutSheet, readAll(db, leftOut), language),
      tableOf(
        appealSheet,
        readAll(db, { ...appeals, present: (row) => mask(appeals.present(row)) }),
        language,
      ),
    ],
  };
}
