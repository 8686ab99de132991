import { CardStack, Sections, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { AnswerList } from './answer-list.tsx';
import { ImportHistory } from './import-history.tsx';
import { ImportSteps } from './import-steps.tsx';
import { UploadCard } from './upload-card.tsx';

export function ImportPage() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const open = (id: string) => setQuery({ id });
  return query.id ? (
    <ImportSteps key={query.id} id={query.id} onLeave={() => setQuery({})} />
  ) : (
    <CardStack>
      <UploadCard onSent={open} />
      <Sections
        sections={[
          { key: 'history', label: t`Import history`, content: <ImportHistory onOpen={open} /> },
          { key: 'answers', label: t`Remembered answers`, content: <AnswerList /> },
        ]}
      />
    </CardStack>
  );
}
