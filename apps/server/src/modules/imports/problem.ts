import type { Text } from '@evcs/domain/text';

export interface Position {
  sheet: string | null;
  line: number;
}

/** Why a row is refused, or what a sender should know of one that is not. */
export interface Problem extends Position {
  /** The column's header, where one cell is to blame. */
  column?: string | undefined;
  field?: string | undefined;
  value?: string | undefined;
  cause: Text;
}

export function describeProblem({ sheet, line, column, value, cause }: Problem): Text {
  const where = (...parts: (string | null | undefined)[]) => parts.filter(Boolean);
  const zh = where(sheet && `工作表“${sheet}”`, `第 ${line} 行`, column && `“${column}”列`);
  const en = where(sheet && `sheet "${sheet}"`, `line ${line}`, column && `column "${column}"`);
  return {
    zh: `${zh.join('')}：${value ? `“${value}”` : ''}${cause.zh}`,
    en: `${en.join(', ')}: ${value ? `"${value}" ` : ''}${cause.en}`,
  };
}
