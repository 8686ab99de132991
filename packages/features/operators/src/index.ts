import { lazy } from 'react';

export const OperatorList = lazy(async () => ({
  default: (await import('./directory/operator-list.tsx')).OperatorList,
}));
export const OperatorDetail = lazy(async () => ({
  default: (await import('./directory/operator-detail.tsx')).OperatorDetail,
}));
export const OperatorNew = lazy(async () => ({
  default: (await import('./directory/operator-new.tsx')).OperatorNew,
}));
export const OperatorEdit = lazy(async () => ({
  default: (await import('./directory/operator-edit.tsx')).OperatorEdit,
}));
export const ApplicationList = lazy(async () => ({
  default: (await import('./applications/application-list.tsx')).ApplicationList,
}));
export const LinkList = lazy(async () => ({
  default: (await import('./links/link-list.tsx')).LinkList,
}));
export const LinkDetail = lazy(async () => ({
  default: (await import('./links/link-detail.tsx')).LinkDetail,
}));
export const MessageList = lazy(async () => ({
  default: (await import('./messages/message-list.tsx')).MessageList,
}));
export const OwnLink = lazy(async () => ({
  default: (await import('./links/own-link.tsx')).OwnLink,
}));
export const DataQuality = lazy(async () => ({
  default: (await import('./messages/data-quality.tsx')).DataQuality,
}));
export const FirstSteps = lazy(async () => ({
  default: (await import('./first-steps/first-steps.tsx')).FirstSteps,
}));
export const OwnFirstSteps = lazy(async () => ({
  default: (await import('./first-steps/own-first-steps.tsx')).OwnFirstSteps,
}));
