import { call } from '@evcs/api-client';
import { Dialog } from '@evcs/ui';
import { usePage } from '@evcs/ui/page';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

export const PlainPage = () => <input aria-label="Note" />;

export function ListPage() {
  const { query, setQuery, linkTo } = usePage();
  const { filter = '' } = query;
  const { data } = useQuery({
    queryKey: ['records', filter],
    queryFn: () => call({ method: 'GET', path: '/records' }, { filter }),
    refetchInterval: 60_000,
  });
  return (
    <div>
      <input
        aria-label="Filter"
        value={filter}
        onChange={(event) => setQuery({ filter: event.currentTarget.value })}
      />
      <p>{typeof data === 'string' && data}</p>
      {['007', '008'].map((id) => (
        <a key={id} href={linkTo('station', { id })}>
          Open {id}
        </a>
      ))}
    </div>
  );
}

export function RecordPage() {
  const { query, setTitle } = usePage();
  const [editing, setEditing] = useState(false);
  useEffect(() => setTitle(`No. ${query.id}`), [query.id, setTitle]);
  return (
    <div style={{ minHeight: 3000 }}>
      <input aria-label="Note" />
      <button type="button" onClick={() => setEditing(true)}>
        Edit
      </button>
      {editing && (
        <Dialog title="Edit" onClose={() => setEditing(false)}>
          <input aria-label="Name" />
        </Dialog>
      )}
    </div>
  );
}
