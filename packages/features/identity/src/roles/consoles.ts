import { audienceProfiles, audiences } from '@evcs/domain/audiences';

export const consoles = audiences.map((value) => ({ value, label: audienceProfiles[value].title }));
