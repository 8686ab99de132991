import type { Tone } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { useText } from '../language.ts';
import { StatusBadge } from './status-badge.tsx';

/** The badge of a status from one of the domain's tables of labels. */
export const LabelBadge = ({ label, tone }: { label: Text; tone: Tone }) => (
  <StatusBadge tone={tone}>{useText()(label)}</StatusBadge>
);
