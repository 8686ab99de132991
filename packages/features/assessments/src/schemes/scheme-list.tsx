import { useAccess } from '@evcs/access';
import { listSchemes, removeScheme, type Scheme } from '@evcs/contract/assessment-schemes';
import {
  Card,
  CardStack,
  ConfirmDialog,
  LoadingState,
  Notice,
  QueryFailure,
  useCheckedQuery,
  useDialog,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group } from '@mantine/core';
import { TrialDialog } from '../assessment-list.tsx';
import { RulesTable } from './rules-table.tsx';
import { SchemeForm } from './scheme-form.tsx';

export function SchemeList() {
  const { t } = useLingui();
  const text = useText();
  const mayRun = useAccess().can('assessment:run');
  const { dialog, open, onClose } = useDialog();
  const { data, error, retry } = useCheckedQuery(listSchemes, {});
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!data) return <LoadingState />;

  const remove = ({ id, name }: Scheme) => (
    <ConfirmDialog
      endpoint={removeScheme}
      title={text(removeScheme.action)}
      values={{ id }}
      subject={name}
      consequence={t`Assessments that were computed by it keep their rules.`}
      submitLabel={t`Delete`}
      success={t`The scheme is removed`}
      onClose={onClose}
    />
  );
  return (
    <CardStack>
      <Notice tone="info">{t`The default scheme's figures are examples, and no province's policy. A change to a scheme never alters a published result.`}</Notice>
      {data.map((scheme) => (
        <Card
          key={scheme.id}
          title={scheme.name}
          note={scheme.isDefault && t`Also gives the running scores`}
          flush
          actions={
            mayRun && (
              <Group gap={8}>
                {scheme.mayEdit && !scheme.isDefault && (
                  <Button
                    variant="default"
                    size="xs"
                    onClick={() => open(remove(scheme))}
                  >{t`Delete`}</Button>
                )}
                <Button
                  variant="default"
                  size="xs"
                  onClick={() => open(<SchemeForm scheme={scheme} isCopy onClose={onClose} />)}
                >{t`Make a copy`}</Button>
                {scheme.mayEdit && (
                  <Button
                    variant="default"
                    size="xs"
                    onClick={() => open(<SchemeForm scheme={scheme} onClose={onClose} />)}
                  >{t`Edit`}</Button>
                )}
                <Button
                  variant="light"
                  size="xs"
                  onClick={() => open(<TrialDialog scheme={scheme.id} onClose={onClose} />)}
                >{t`Start a trial`}</Button>
              </Group>
            )
          }
        >
          <RulesTable rules={scheme} name={scheme.name} />
        </Card>
      ))}
      {dialog}
    </CardStack>
  );
}
