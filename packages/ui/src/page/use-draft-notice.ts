import type { NoticeCause } from '@evcs/domain/rectifications';
import { useLingui } from '@lingui/react/macro';
import type { RowAction } from '../table/row-menu.tsx';
import { usePage } from './page-context.ts';

interface NoticeSubject {
  station: string;
  connector?: string;
  cause?: NoticeCause;
}

/** The way from any page about equipment to a new rectification notice. An account that cannot draft one gets none. */
export function useDraftNotice() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const label = t`Draft a notice`;
  const hrefOf = ({ station, connector, cause }: NoticeSubject) =>
    linkTo('rectificationDraft', {
      station,
      ...(connector && { connector }),
      ...(cause && { cause }),
    });
  const rowActionsOf = <Row>(subjectOf: (row: Row) => NoticeSubject | null) =>
    linkTo('rectificationDraft')
      ? (row: Row): RowAction[] => {
          const subject = subjectOf(row);
          const href = subject && hrefOf(subject);
          return href ? [{ label, onClick: () => location.assign(href) }] : [];
        }
      : undefined;
  return { label, hrefOf, rowActionsOf };
}
