import '@mantine/core/styles/Typography.css';
import { useEditor, type UseEditorOptions } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';

// The editor holds only what this schema knows, so pasted or stored markup can run nothing.
const extensions = [
  StarterKit.configure({
    heading: { levels: [3] },
    link: { openOnClick: false, defaultProtocol: 'https' },
    blockquote: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    strike: false,
    trailingNode: false,
  }),
];

export const useRichText = (options: UseEditorOptions) =>
  useEditor({ ...options, extensions, injectCSS: false });
