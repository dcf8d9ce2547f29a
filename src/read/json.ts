import { printParseErrorCode, visit } from "jsonc-parser";
import { type Member, TreeBuilder } from "./tree-builder.ts";

interface Open {
  offset: number;
  members: (Member & { key: string })[];
  key: string;
}

/** JSON as people write it: comments and trailing commas are allowed. */
export function parseJson(text: string, file: string): unknown {
  const tree: TreeBuilder = new TreeBuilder(text, file);
  const open: Open[] = [{ offset: 0, members: [], key: "" }];
  const add = (value: unknown, offset: number): void => {
    const parent = open[open.length - 1];
    tree.count(1, open.length - 1, offset);
    parent.members.push({ key: parent.key, value, offset });
  };
  const begin = (offset: number): void => {
    tree.count(0, open.length, offset);
    open.push({ offset, members: [], key: "" });
  };
  const end = (type: "object" | "list") => (): void => {
    const closed = open.pop();
    if (closed) add(tree[type](closed.members, closed.offset), closed.offset);
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end("object"),
      onArrayEnd: end("list"),
      onLiteralValue: add,
      onObjectProperty(key) {
        open[open.length - 1].key = key;
      },
      onError(code, offset) {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const hint = /[“”‘’']/.test(text[offset] ?? "") ? ` JSON needs straight double quotes (").` : "";
        tree.fail(`This is not valid JSON: ${fault}.${hint}`, offset);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return open[0].members[0]?.value;
}
