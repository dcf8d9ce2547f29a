// The scenario's text in CodeMirror, with its fault marked at its line.

import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type EditorSelection, EditorState, type Text } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Mark {
  message: string;
  line: number;
  column: number;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--faint)" },
]);

function diagnosticOf({ message, line, column }: Mark, doc: Text): Diagnostic {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const word = doc.sliceString(from, end).match(/^[^\s,:}\]]+/)?.[0];
  return { severity: "error", message, from: word ? from : start, to: word ? from + word.length : end };
}

/** Leaves alone what both begin and end with, so that an edit in another window does not move the cursor. */
function leastChange(old: string, text: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (end < shortest - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

interface Props {
  text: string;
  mark: Mark | undefined;
  onEdit(text: string): void;
}

export function Editor({ text, mark, onEdit }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const typed = useRef(text);
  const report = useRef(onEdit);
  report.current = onEdit;

  const stateOf = (doc: string, selection?: EditorSelection): EditorState =>
    EditorState.create({
      doc,
      selection,
      extensions: [
        // Tab is left unbound, so that a keyboard can leave the editor.
        minimalSetup,
        lintGutter(),
        lineNumbers(),
        yaml(),
        syntaxHighlighting(COLOURS),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Scenario text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.toString() === typed.current) return;
          typed.current = state.doc.toString();
          report.current(typed.current);
        }),
      ],
    });

  useLayoutEffect(() => {
    const editor = new EditorView({ state: stateOf(text), parent: parent.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  // A change from elsewhere starts the editor's own history afresh, as its steps may no longer fit the text.
  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || text === typed.current) return;
    typed.current = editor.state.toText(text).toString();
    const { newSelection } = editor.state.update({ changes: leastChange(editor.state.doc.toString(), typed.current) });
    editor.setState(stateOf(typed.current, newSelection));
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current;
    editor?.dispatch(setDiagnostics(editor.state, mark ? [diagnosticOf(mark, editor.state.doc)] : []));
  }, [mark]);

  return <div class="editor" ref={parent} />;
}
