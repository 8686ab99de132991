import { labels } from '@evcs/contract/labels';
import {
  createOperator,
  type Operator,
  operatorLabels,
  updateOperator,
} from '@evcs/contract/operators';
import { linkMode, operatorType } from '@evcs/domain/enums';
import { field, FormCard, Notice, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

/** Edits `stored`, or adds an operator when that is left out. */
export function OperatorForm({ title, stored }: { title: string; stored?: Operator }) {
  const { t } = useLingui();
  const { linkTo, close } = usePage();
  const half = true;
  const name = field.text('name', operatorLabels.companyName, { half });
  const details = [
    field.text('creditCode', operatorLabels.creditCode, { half }),
    field.enumeration('type', operatorLabels.operatorType, operatorType, { half }),
    field.text('contactName', operatorLabels.contact, { half }),
    field.text('contactPhone', operatorLabels.contactPhone, { half }),
    field.text('address', labels.address, { half }),
    field.enumeration('linkMode', operatorLabels.linkMode, linkMode, { half }),
  ];
  const form = {
    title,
    success: t`The operator was saved`,
    onClose: close,
    onDone({ id }: { id: string }) {
      const href = linkTo('operator', { id });
      if (href) location.assign(href);
    },
  };

  return stored ? (
    <FormCard
      {...form}
      endpoint={updateOperator}
      values={stored}
      fields={[{ ...name, half: false }, ...details]}
    >
      OperatorID {stored.operatorId}
    </FormCard>
  ) : (
    <FormCard
      {...form}
      endpoint={createOperator}
      values={{ linkMode: linkMode.code.feed }}
      fields={[
        name,
        field.text('operatorId', 'OperatorID', {
          half,
          placeholder: t`9-character organisation code`,
        }),
        ...details,
      ]}
      preview={() => (
        <Notice tone="info">{t`A new operator starts in testing, with its keys issued. Its OperatorID cannot be changed later.`}</Notice>
      )}
    />
  );
}
