import { filter } from '@evcs/ui';

/** A second search box, whose text is a whole username. */
export function accountFilter(label: string) {
  const { render } = filter.search(label);
  const renderAsUsername: typeof render = ({ query, onChange }) =>
    render({
      label,
      query: { q: query.username ?? '' },
      onChange: ({ q }) => onChange({ username: q }),
    });
  return { keys: ['username' as const], label, width: 150, render: renderAsUsername };
}
