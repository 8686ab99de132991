import '@mantine/core/styles/Typography.css';
import { Typography } from '@mantine/core';
import DOMPurify from 'dompurify';

const allowed = {
  ALLOWED_TAGS: 'p br h3 b strong i em u s span ul ol li a'.split(' '),
  ALLOWED_ATTR: ['href', 'start'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

// A link that replaced the console would lose its open tabs.
DOMPurify.addHook('afterSanitizeAttributes', (node) => {
  if (!node.hasAttribute('href')) return;
  node.setAttribute('target', '_blank');
  node.setAttribute('rel', 'noreferrer');
});

/** HTML from any server, cut down to formatting and links. */
export const RichText = ({ html, className }: { html: string; className?: string }) => (
  <Typography
    className={className}
    // oxlint-disable-next-line react/no-danger -- sanitised on this line
    dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html, allowed) }}
  />
);
