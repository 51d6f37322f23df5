import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { allDrawn } from "./paced.tsx";

/** What was typed in a form. A field left blank is undefined. */
export class Typed {
  readonly #data: FormData;

  constructor(form: HTMLFormElement, submitter?: HTMLElement | null) {
    this.#data = new FormData(form, submitter);
  }

  text(name: string): string | undefined {
    return String(this.#data.get(name) ?? "").trim() || undefined;
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  flag(name: string): true | undefined {
    return this.#data.has(name) || undefined;
  }

  all(name: string): string[] {
    return this.#data.getAll(name).map(String);
  }

  /** Those of `choices` that were ticked, if any were. */
  ticked<T extends string>(name: string, choices: readonly T[]): T[] | undefined {
    const found = choices.filter((choice) => this.all(name).includes(choice));
    return found.length > 0 ? found : undefined;
  }

  /** The one of `choices` that was picked. */
  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.text(name));
  }
}

interface FormProps {
  /** For a submit button that stands outside the form. */
  readonly id?: string;
  readonly class?: string;
  readonly onSubmit: (typed: Typed, form: HTMLFormElement) => unknown;
  readonly children: ComponentChildren;
}

/** The browser cannot point at a wrong value that is folded away, and would say nothing. */
function unfold({ target }: Event): void {
  (target as Element).closest("details")?.setAttribute("open", "");
}

function isValid(form: HTMLFormElement): boolean {
  // Spaces alone satisfy `required`. Other fields are not written to, or they would stop following their default.
  for (const field of form.querySelectorAll<HTMLInputElement>("input:required")) {
    if (field.value.trim() === "") field.value = "";
  }
  // Reporting lays the page out, even with nothing to report.
  return form.checkValidity() || form.reportValidity();
}

export function Form({ id, class: look = "stack", onSubmit, children }: FormProps): JSX.Element {
  const working = useRef(false);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (working.current) return;
    const form = event.currentTarget as HTMLFormElement;
    working.current = true;
    // A field that is not drawn yet would be read as blank.
    await allDrawn();
    if (isValid(form)) await attempt(async () => onSubmit(new Typed(form, event.submitter), form));
    working.current = false;
  };
  return (
    <form id={id} class={look} onSubmit={submit} onInvalidCapture={unfold}>
      {children}
    </form>
  );
}

export function SaveButton(): JSX.Element {
  return (
    <button type="submit" class="primary">
      {say().common.save}
    </button>
  );
}
