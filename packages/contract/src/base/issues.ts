import type { Text } from '@evcs/domain/text';
import type * as z from 'zod';

type Issue = z.core.$ZodIssue;

const required: Text = { zh: '不能为空', en: 'Required' };
const invalid: Text = { zh: '内容无效', en: 'Not valid' };
const badFormat: Text = { zh: '格式不正确', en: 'Not in the right format' };
const mustBe = (zh: string, en: string): Text => ({ zh: `须为${zh}`, en: `Must be ${en}` });

const types: Record<string, Text> = {
  string: mustBe('文本', 'text'),
  number: mustBe('数字', 'a number'),
  int: mustBe('整数', 'a whole number'),
  boolean: mustBe('“是”或“否”', 'true or false'),
  array: mustBe('列表', 'a list'),
  object: mustBe('对象', 'an object'),
  file: mustBe('文件', 'a file'),
};

const formats: Record<string, Text> = {
  date: mustBe('有效日期，如 2026-01-31', 'a real date, such as 2026-01-31'),
  time: mustBe('有效时间，如 08:30', 'a time, such as 08:30'),
  datetime: mustBe('有效的 ISO 8601 日期和时间', 'an ISO 8601 date and time'),
  email: mustBe('有效的邮箱地址', 'an email address'),
  url: mustBe('有效的网址', 'a URL'),
};

const sizeUnits: Record<string, Text> = {
  string: { zh: '个字符', en: 'character' },
  array: { zh: '项', en: 'item' },
  set: { zh: '项', en: 'item' },
  file: { zh: '字节', en: 'byte' },
};

const sizeBounds = {
  too_small: { zh: '至少', en: 'At least' },
  too_big: { zh: '最多', en: 'At most' },
  exact: { zh: '须为', en: 'Exactly' },
};

const valueBounds = {
  too_small: {
    inclusive: { zh: '不能小于', en: 'Must be at least' },
    exclusive: { zh: '须大于', en: 'Must be more than' },
  },
  too_big: {
    inclusive: { zh: '不能大于', en: 'Must be at most' },
    exclusive: { zh: '须小于', en: 'Must be less than' },
  },
};

function outOfBounds(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): Text {
  const limit = issue.code === 'too_small' ? issue.minimum : issue.maximum;
  const unit = sizeUnits[issue.origin];
  if (!unit) {
    const bound = valueBounds[issue.code][issue.inclusive ? 'inclusive' : 'exclusive'];
    return { zh: `${bound.zh} ${limit}`, en: `${bound.en} ${limit}` };
  }
  const bound = sizeBounds[issue.exact ? 'exact' : issue.code];
  if (bound === sizeBounds.too_small && limit === 1) return required;
  return {
    zh: `${bound.zh} ${limit} ${unit.zh}`,
    en: `${bound.en} ${limit} ${unit.en}${limit === 1 ? '' : 's'}`,
  };
}

const maxValuesListed = 12;

function notAllowed(values: readonly z.core.util.Primitive[]): Text {
  if (values.length > maxValuesListed) {
    return { zh: '不在可选范围内', en: 'Not one of the allowed values' };
  }
  const names = values.map(String);
  if (names.length === 1) return mustBe(` ${names.join()}`, names.join());
  return mustBe(`以下之一：${names.join('、')}`, `one of: ${names.join(', ')}`);
}

function describe(issue: Issue): Text {
  switch (issue.code) {
    case 'invalid_type':
      return types[issue.expected] ?? badFormat;
    case 'too_small':
    case 'too_big':
      return outOfBounds(issue);
    case 'invalid_value':
      return notAllowed(issue.values);
    case 'invalid_format':
      return formats[issue.format] ?? badFormat;
    case 'not_multiple_of':
      return mustBe(` ${issue.divisor} 的整数倍`, `a multiple of ${issue.divisor}`);
    case 'unrecognized_keys':
      return {
        zh: `不支持的字段：${issue.keys.join('、')}`,
        en: `Unknown fields: ${issue.keys.join(', ')}`,
      };
    default:
      return invalid;
  }
}

function ownWords(issue: Issue): Text | undefined {
  if (issue.code !== 'custom') return undefined;
  const { zh, en }: Record<string, unknown> = issue.params ?? {};
  return typeof zh === 'string' && typeof en === 'string' ? { zh, en } : undefined;
}

const valueAt = (input: unknown, path: PropertyKey[]) =>
  path.reduce<unknown>((parent, key) => Reflect.get(Object(parent), key), input);

function isLeftBlank(issue: Issue, input: unknown): boolean {
  // A zod issue does not carry the value. Without the input, only zod's message shows that it was
  // missing.
  if (input === undefined) return /received (undefined|null)$/.test(issue.message);
  const value = valueAt(input, issue.path) ?? '';
  return typeof value === 'string' && value.trim() === '';
}

/**
 * The first cause for each bad field, by its dotted path ('' for the input as a whole).
 * Given the input that was parsed, it reports any bad field that was left blank as required.
 */
export function fieldErrorsOf(error: z.ZodError, input?: unknown): Record<string, Text> {
  const causes = new Map<string, Text>();
  for (const issue of error.issues) {
    const path = issue.path.map(String).join('.');
    if (causes.has(path)) continue;
    causes.set(path, ownWords(issue) ?? (isLeftBlank(issue, input) ? required : describe(issue)));
  }
  return Object.fromEntries(causes);
}
