import { CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, parseAllDocuments, type YAMLError } from "yaml";
import { grouped, LIMITS } from "../engine/limits.ts";
import { isKeyed } from "../engine/paths.ts";
import { mergeKeyed } from "./origins.ts";
import { TreeBuilder } from "./tree-builder.ts";

const HINTS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: "Check the indentation, and put text that holds a colon in quotes.",
  MULTILINE_IMPLICIT_KEY: "Write key: value, with a space after the colon.",
  BAD_INDENT: "Line up the keys of one level, and close every [ and {.",
  BAD_SCALAR_START: "Put that text in quotes.",
};

interface Built {
  value: unknown;
  /** Levels of nesting within it. */
  height: number;
}

/** Converts nodes itself, where the library would lose their places and count aliases rather than their size. */
function build(root: ParsedNode, tree: TreeBuilder): unknown {
  const anchors = new Map<string, Built & { values: number }>();

  const collection = (node: ParsedNode, depth: number): Built => {
    let height = 0;
    const member = (item: ParsedNode | null, offset: number): { value: unknown; offset: number } => {
      const built = item ? convert(item, depth + 1) : { value: null, height: 0 };
      height = Math.max(height, built.height + 1);
      return { value: built.value, offset };
    };
    if (isSeq(node))
      return {
        value: tree.list(
          node.items.map((item) => member(item, item.range[0])),
          node.range[0],
        ),
        height,
      };
    const members = (isMap(node) ? node.items : []).map(({ key, value }) => {
      if (!isScalar(key)) tree.fail("A key must be plain text.", key?.range[0] ?? node.range[0]);
      const hasValue = value && !(isScalar(value) && value.value === null);
      return { key: String(key.value), ...member(value, (hasValue ? value : key).range[0]) };
    });
    const own = tree.object(
      members.filter(({ key }) => key !== "<<"),
      node.range[0],
    );
    const merged = members
      .filter(({ key }) => key === "<<")
      .flatMap(({ value, offset }) =>
        [value].flat().map((base) => (isKeyed(base) ? base : tree.fail("<< needs an alias of a set of keys.", offset))),
      );
    return { value: merged.reduce((result, base) => mergeKeyed(base, result), own), height };
  };

  const convert = (node: ParsedNode, depth: number): Built => {
    const [offset] = node.range;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor)
        tree.fail(
          `*${node.source} needs a complete &${node.source} before it. If it is text, put it in quotes.`,
          offset,
        );
      tree.count(anchor.values, depth + anchor.height, offset);
      return anchor;
    }
    const before = tree.values;
    tree.count(1, depth, offset);
    // A word processor's curly quotes around a value are meant as quotes.
    const unquoted = (value: unknown): unknown =>
      typeof value === "string" ? value.replace(/^[“„‘]([^“”‘’]*)[”“’]$/, "$1") : value;
    const built = isScalar(node) ? { value: unquoted(node.value), height: 0 } : collection(node, depth);
    if (node.anchor) anchors.set(node.anchor, { ...built, values: tree.values - before });
    return built;
  };

  return convert(root, 0).value;
}

/** The tokens that begin a key or a value. */
const ITEM = /scalar$|alias|seq-item|start$/;

/** Refuses what would take too much memory to parse. Counting tokens takes none. */
function checkSize(text: string, tree: TreeBuilder): void {
  const refuse = (limit: number, things: string): never =>
    tree.fail(`The file is past the limit of ${grouped(limit)} ${things} for YAML. JSON and CSV may be larger.`, 0);
  if (text.length > LIMITS.yamlBytes) refuse(LIMITS.yamlBytes, "bytes");
  const deep = text.search(new RegExp(`[[{]{${LIMITS.nesting + 2}}`));
  if (deep >= 0) tree.count(0, Infinity, deep);
  if (text.length <= LIMITS.yamlItems) return;
  let items = 0;
  for (const token of new Lexer().lex(text)) {
    if (ITEM.test(CST.tokenType(token) ?? "") && ++items > LIMITS.yamlItems)
      refuse(LIMITS.yamlItems, "keys and values");
  }
}

export function parseYaml(text: string, file: string): unknown {
  const tree: TreeBuilder = new TreeBuilder(text, file);
  checkSize(text, tree);
  const documents = parseAllDocuments(text, {
    uniqueKeys: false,
    prettyErrors: false,
    resolveKnownTags: false,
    schema: "core",
  });
  for (const { errors, warnings } of documents) {
    const error = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (error?.code === "RESOURCE_EXHAUSTION") tree.count(0, Infinity, error.pos[0]);
    if (error) tree.fail(`This is not valid YAML: ${error.message}. ${HINTS[error.code] ?? ""}`.trim(), error.pos[0]);
  }
  const roots = documents.flatMap(({ contents }) =>
    contents && !(isScalar(contents) && contents.value === null) ? contents : [],
  );
  if (roots.length > 1)
    tree.fail("A second document starts here, after ---. Give each its own file.", roots[1].range[0]);
  return roots.length > 0 ? build(roots[0], tree) : undefined;
}
