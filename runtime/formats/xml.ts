import { Parser } from "htmlparser2";
import { BadFile } from "../files/reader";

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 256;

export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  /** That directly inside it. */
  text: string;
  parent?: XmlElement;
  line: number;
  /** False if its end tag is missing. An empty element such as `<a/>` needs none. */
  isClosed: boolean;
}

/**
 * Every element, in the order of their start tags. It is as lenient as the engines' parsers, which accept a bare
 * `<` or `&` in an attribute. Throws `BadFile`.
 */
export function parseXml(text: string): XmlElement[] {
  const elements: XmlElement[] = [];
  let open: XmlElement | undefined;
  let [line, counted, depth] = [1, 0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (text[counted] === "\n") line++;
        if (++depth > MAX_DEPTH)
          throw new BadFile(`its elements nest more than ${MAX_DEPTH} deep on line ${line}`);
        elements.push((open = { name, attributes, text: "", parent: open, line, isClosed: false }));
      },
      ontext(part) {
        if (open) open.text += part;
      },
      onclosetag(_name, isImplied) {
        if (open) open.isClosed = !isImplied || text.startsWith("/>", parser.endIndex - 1);
        open = open?.parent;
        depth--;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return elements;
}
