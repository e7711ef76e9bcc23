// CodeMirror, set up for one cell. The build bundles this file with the parts that it imports.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Tab is left to the browser, so that it always leads out. `onEdit` hears only of typing. */
export function createEditor({ parent, source, attributes, onEdit, onRun, onLeave }) {
  const bind = (key, action) => ({ key, run: () => Boolean(action()) || true });
  let isTyped = true;
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      keymap.of([
        bind("Shift-Enter", onRun),
        bind("Mod-Enter", onRun),
        bind("Escape", onLeave),
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ tabindex: "0", ...attributes }),
      EditorView.scrollMargins.of(() => ({ top: 56 })),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && isTyped) onEdit(state.doc.toString());
      }),
    ],
  });
  // The theme takes "/" for its search, and the arrows for turning the page.
  view.dom.addEventListener("keydown", (event) => event.stopPropagation());
  return {
    show(text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      isTyped = false;
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      isTyped = true;
    },
    focus(offset) {
      const anchor = Math.min(offset, view.state.doc.length);
      if (anchor >= 0) view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },
  };
}
