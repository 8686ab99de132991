import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, instant, operatorId, operatorRef, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { choice } from './import-account.ts';
import { answerTopics, importKind } from './import-options.ts';

const rememberedAnswer = z.object({
  id: recordId,
  ...operatorRef,
  kind: importKind,
  about: z.enum(answerTopics),
  subject: z.string().describe('The field, column or word that it is about'),
  value: z.string(),
  answer: z.string().describe('The value in words'),
  choices: z.array(choice).describe('What it can be changed to. Empty where any text will do'),
  headers: z.array(z.string()).describe('Of the file that it was given for. Empty for a word'),
  answeredBy: z.string(),
  answeredAt: instant,
});
export type RememberedAnswer = z.output<typeof rememberedAnswer>;

export const listAnswers = endpoint({
  method: 'GET',
  path: '/import-answers',
  summary:
    "List the answers that are remembered for operators' next files. `q` finds a word or a header",
  access: 'import:run',
  input: listInput(['answeredAt'], {
    operatorId: operatorId.optional(),
    kind: importKind.optional(),
  }),
  output: pageOf(rememberedAnswer),
});

const changing = { method: 'POST', access: 'import:run', output: byId } as const;

export const changeAnswer = endpoint({
  ...changing,
  path: '/import-answers/{id}/change',
  summary: 'Change a remembered answer. Files that are already imported stay as they are',
  action: { zh: '修改导入答复', en: 'Change an import answer' },
  input: byId.extend({ value: z.string().max(500) }),
});

export const forgetAnswer = endpoint({
  ...changing,
  path: '/import-answers/{id}/forget',
  summary: 'Forget an answer, so that the next file is asked again',
  action: { zh: '删除导入答复', en: 'Forget an import answer' },
  input: byId,
});

export const answerLabels = {
  about: { zh: '类别', en: 'About' },
  answer: { zh: '答复', en: 'Answer' },
  answeredAt: { zh: '答复时间', en: 'Answered at' },
  answeredBy: { zh: '答复人', en: 'Answered by' },
  headers: { zh: '文件表头', en: 'File’s headers' },
  subject: { zh: '问题', en: 'Subject' },
} satisfies Labels;
