import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Input, Typography } from '@mantine/core';
import {
  IconBold,
  IconHeading,
  IconItalic,
  IconList,
  IconListNumbers,
  IconUnderline,
} from '@tabler/icons-react';
import { type ChainedCommands, EditorContent, useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import classes from './rich-text.module.css';
import { useRichText } from './use-rich-text.ts';

interface RichTextInputProps {
  label: string;
  description?: string;
  withAsterisk?: boolean;
  error?: ReactNode;
  value?: string;
  onChange: (html: string) => void;
}

type Format = [
  name: string,
  label: string,
  icon: typeof IconBold,
  toggle: (chain: ChainedCommands) => ChainedCommands,
];

export function RichTextInput(props: RichTextInputProps) {
  const { label, description, withAsterisk, error, value, onChange } = props;
  const { t } = useLingui();
  const editor = useRichText({
    content: value,
    editorProps: { attributes: { role: 'textbox', 'aria-label': label, 'aria-multiline': 'true' } },
    onUpdate: (update) => onChange(update.editor.isEmpty ? '' : update.editor.getHTML()),
  });
  const formats: Format[] = [
    ['bold', t`Bold`, IconBold, (chain) => chain.toggleBold()],
    ['italic', t`Italic`, IconItalic, (chain) => chain.toggleItalic()],
    ['underline', t`Underline`, IconUnderline, (chain) => chain.toggleUnderline()],
    ['heading', t`Subheading`, IconHeading, (chain) => chain.toggleHeading({ level: 3 })],
    ['bulletList', t`Bulleted list`, IconList, (chain) => chain.toggleBulletList()],
    ['orderedList', t`Numbered list`, IconListNumbers, (chain) => chain.toggleOrderedList()],
  ];
  const active = useEditorState({
    editor,
    selector: (state) => formats.map(([name]) => state.editor.isActive(name)),
  });

  return (
    <Input.Wrapper {...{ label, description, withAsterisk, error }} labelElement="div">
      <div className={classes.frame} data-invalid={error ? true : undefined}>
        <div className={classes.toolbar}>
          {formats.map(([name, title, Icon, toggle], index) => (
            <ActionIcon
              key={name}
              variant={active[index] ? 'light' : 'subtle'}
              color={active[index] ? undefined : 'gray'}
              title={title}
              aria-label={title}
              aria-pressed={active[index]}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => toggle(editor.chain().focus()).run()}
            >
              <Icon size={16} aria-hidden />
            </ActionIcon>
          ))}
        </div>
        <Typography className={classes.text}>
          <EditorContent editor={editor} />
        </Typography>
      </div>
    </Input.Wrapper>
  );
}
