import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

const docs = join(import.meta.dirname, '../../../docs');
const read = (file: string) => readFileSync(join(docs, file));
const asHtml = (address: string) => address.replace(/\.md(?=#|$)/, '.html');

/** The file in `docs` that a page's link or picture names. */
const targetOf = (page: string, href: string) =>
  href.startsWith('#') ? page : posix.join(posix.dirname(page), href.replace(/#.*/, ''));

function targetsOf(page: string, type: 'link' | 'image'): string[] {
  const marked = new Marked();
  const targets: string[] = [];
  void marked.walkTokens(marked.lexer(String(read(page))), (token) => {
    if (token.type === type) targets.push(targetOf(page, String(token.href)));
  });
  return targets;
}

function render(page: string, pages: Set<string>): string {
  const markdown = String(read(page));
  const body = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        return pages.has(targetOf(page, href)) ? `<a href="${asHtml(href)}">${text}</a>` : text;
      },
      // Nothing here can draw a diagram, and the text beside each one says the same.
      code: ({ lang }) => lang === 'mermaid' && '',
    },
  }).parse(markdown, { async: false });
  return `<!doctype html>
<html lang="${page.endsWith('.zh-CN.md') ? 'zh-CN' : 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${/^# (.*)/.exec(markdown)?.[1]}</title>
<style>${readFileSync(join(import.meta.dirname, 'help-pages.css'), 'utf8')}</style>
<main>${body}</main>
</html>`;
}

/**
 * A console's guide and the import guide in both languages, with the pages that they link to and all their
 * pictures. A link that leads further becomes plain text.
 */
export function helpFiles(audience: string): Map<string, string | Buffer> {
  const guides = [`guides/${audience}`, 'importing'].flatMap((name) => [
    `${name}.md`,
    `${name}.zh-CN.md`,
  ]);
  const linked = guides.flatMap((guide) => targetsOf(guide, 'link'));
  const pages = new Set([...guides, ...linked.filter((file) => /^\w.*\.md$/.test(file))]);
  const files = new Map<string, string | Buffer>();
  for (const page of pages) {
    files.set(`help/${asHtml(page)}`, render(page, pages));
    for (const picture of targetsOf(page, 'image')) files.set(`help/${picture}`, read(picture));
  }
  return files;
}

/** Puts the manual beside the console, because a government's network has no way to the internet. */
export function helpPages(audience: string): Plugin {
  return {
    name: 'evcs:help-pages',
    generateBundle() {
      for (const [fileName, source] of helpFiles(audience))
        this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use('/help', ({ url }, response, next) => {
        const file = helpFiles(audience).get(`help${url}`);
        if (file) response.end(file);
        else next();
      });
    },
  };
}
