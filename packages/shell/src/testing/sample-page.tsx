import { usePage } from '@evcs/ui/page';
import { Anchor, Paper, Stack, TextInput } from '@mantine/core';
import { useEffect } from 'react';

/** A page that uses all that its tab gives it. */
export function SamplePage() {
  const { query, setQuery, setTitle, linkTo } = usePage();
  useEffect(() => {
    if (query.id) setTitle(`No. ${query.id}`);
  }, [query.id, setTitle]);

  return (
    <Paper withBorder radius="md" p={16} mih={1200}>
      <Stack maw={320}>
        <TextInput
          label="Filter"
          value={query.q ?? ''}
          onChange={(event) => setQuery({ ...query, q: event.currentTarget.value })}
        />
        <TextInput label="Note" />
        {['007', '008'].map((id) => (
          <Anchor key={id} href={linkTo('station', { id })}>
            Open {id}
          </Anchor>
        ))}
      </Stack>
    </Paper>
  );
}
