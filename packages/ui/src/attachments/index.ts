export { attachmentsField } from './attachments-field.tsx';
export { Attachments } from './attachments.tsx';
