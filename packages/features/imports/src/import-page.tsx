import { CardStack, usePage } from '@evcs/ui';
import { ImportHistory } from './import-history.tsx';
import { ImportSteps } from './import-steps.tsx';
import { UploadCard } from './upload-card.tsx';

export function ImportPage() {
  const { query, setQuery } = usePage();
  const open = (id: string) => setQuery({ id });
  return query.id ? (
    <ImportSteps key={query.id} id={query.id} onLeave={() => setQuery({})} />
  ) : (
    <CardStack>
      <UploadCard onSent={open} />
      <ImportHistory onOpen={open} />
    </CardStack>
  );
}
