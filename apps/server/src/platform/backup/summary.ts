import { toIso } from '@evcs/domain/time';
import type { Manifest, Piece } from './manifest.ts';

export interface Summary {
  release: string;
  takenAt: string;
  rows: number;
}

export const summaryOf = ({ release, takenAt }: Manifest, rows: number): Summary => ({
  release,
  takenAt: toIso(new Date(takenAt)),
  rows,
});

/** COPY escapes a line break within a value, so each line is a row. */
export const countRows = ({ rows }: Piece): number => rows.split('\n').length - 1;
