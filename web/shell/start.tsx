import { effect, signal } from "@preact/signals";
import { type ComponentChildren, type JSX, options, render } from "preact";
import { watchBack } from "./back.ts";
import { keepFocus } from "./focus.ts";
import { fetchEarly } from "./loading.tsx";
import { dismissNotice, Notice, notify } from "./notice.tsx";
import { language, loadWords, say, theme } from "./preferences.ts";
import { answerTapsAtOnce } from "./quick-taps.ts";
import { wakeSound } from "./sound.ts";
import { watchTab } from "./tab.ts";

function currentRoute(): string[] {
  return location.hash.split("/").slice(1);
}

function typeset(children: ComponentChildren): ComponentChildren {
  if (typeof children === "string") return say().typeset(children);
  return Array.isArray(children) ? children.map(typeset) : children;
}

/** Draws the page that `pageAt` gives for the parts of the fragment, and again whenever they change. */
export async function start(pageAt: (route: readonly string[]) => JSX.Element | null): Promise<void> {
  if (document.body.hasAttribute("data-too-old")) return;
  await Promise.all([fetchEarly([pageAt(currentRoute())?.type]), loadWords()]);
  language.subscribe(() => loadWords().catch(() => notify(say().common.unreachable)));
  // All text passes here, whether it comes from the wording, the rules or the server.
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (vnode.props?.children) vnode.props.children = typeset(vnode.props.children);
    next?.(vnode);
  };
  const route = signal(currentRoute());
  addEventListener("hashchange", () => {
    route.value = currentRoute();
  });
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, dismissNotice);
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const dark = signal(darkness.matches);
  darkness.addEventListener("change", ({ matches }) => {
    dark.value = matches;
  });
  effect(() => {
    document.documentElement.lang = say().language;
    document.documentElement.dataset.theme = theme.value === "auto" ? (dark.value ? "dark" : "light") : theme.value;
  });
  addEventListener("click", wakeSound);
  keepFocus();
  answerTapsAtOnce();
  watchBack();
  watchTab();
  function App(): JSX.Element {
    return (
      <>
        <div class="page" key={route.value.join("/")}>
          {pageAt(route.value)}
        </div>
        <Notice />
      </>
    );
  }
  render(<App />, document.body);
}
