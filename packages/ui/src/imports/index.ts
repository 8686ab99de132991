export { FileDetails } from './file-details.tsx';
export { numbered, rowKey } from './numbered.ts';
export { QuestionCard } from './question-card.tsx';
export { questionsToShow } from './questions.ts';
export { TableImportDialog } from './table-import-dialog.tsx';
