import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { listMembers, type Member } from '@evcs/contract/members';
import { field } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type PickerProps, SearchSelect, useSearch } from '../search-select.tsx';

export type MemberRef = Pick<Member, 'id' | 'name' | 'phone'>;

export const nameOf = ({ name, phone }: MemberRef) => `${name} · ${phone}`;

function MemberPicker(props: PickerProps) {
  const search = useSearch();
  const { data } = useQuery({
    ...queryFor(listMembers, { q: search.q, status: 'active' }),
    placeholderData: keepPreviousData,
  });
  return (
    <SearchSelect
      {...props}
      search={search}
      placeholder={t`Name, phone or plate`}
      found={data?.items.map((member) => ({ value: member.id, label: nameOf(member) }))}
    />
  );
}

/** Asks for the member, unless the page already has one. */
export const memberFields = (member: MemberRef | undefined) =>
  member ? [] : [field.custom('id', labels.member, null, (props) => <MemberPicker {...props} />)];
