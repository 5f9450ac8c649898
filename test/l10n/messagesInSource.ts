import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

interface Message {
  key: string;
  file: string;
  /** Translated as its module loads, before an entry point has set the language. */
  isTooEarly: boolean;
}

/** Every template that is tagged with `t` or `tParts`. `@vscode/l10n-dev` finds only a `t` that comes straight from its library. */
export function messagesInSource(): Message[] {
  return ["cli", "client", "host", "protocol", "runtime", "server", "webview"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(file, "utf8");
      return text.includes('/l10n"') ? messagesIn(file, text) : [];
    });
}

function messagesIn(file: string, text: string) {
  const messages: Message[] = [];
  const languageSetAt = /^setTranslation\(/m.exec(text)?.index ?? Infinity;
  const visit = (node: ts.Node, isDeferred: boolean) => {
    if (ts.isTaggedTemplateExpression(node) && ["t", "tParts"].includes(node.tag.text))
      messages.push({ key: keyOf(node.template), file, isTooEarly: !isDeferred && node.pos < languageSetAt });
    node.forEachChild((child) => visit(child, isDeferred || ts.isFunctionLike(node) || ts.isClassLike(node)));
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), false);
  return messages;
}

function keyOf(template: ts.TemplateLiteral) {
  if (!ts.isTemplateExpression(template)) return template.text;
  const rest = template.templateSpans.map(({ literal }, index) => `{${index}}${literal.text}`);
  return template.head.text + rest.join("");
}
