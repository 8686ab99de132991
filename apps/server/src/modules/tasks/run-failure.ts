import type { Text } from '@evcs/domain/text';

/**
 * A job returns this when its work failed, wholly or in part, and an early retry would not help.
 * A job that throws is tried again.
 */
export class RunFailure {
  readonly text: Text;
  readonly isPartial: boolean;

  constructor(text: Text, { isPartial = false } = {}) {
    this.text = text;
    this.isPartial = isPartial;
  }
}
