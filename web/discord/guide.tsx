import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DiscordStatus } from "../../src/protocol/application.ts";
import { ask } from "../connection/api.ts";
import { TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import "../styles/discord.css";

const PORTAL = "https://discord.com/developers/applications";

interface Props extends DiscordStatus {
  readonly hostKey: string;
  readonly reload: () => void;
}

/** The steps from no application to a tied channel. The token goes to the server, and is never shown again. */
export function Guide({ hostKey, application, reload }: Props): JSX.Element {
  const words = say().discord;
  const busy = useSignal(false);
  const refusal = useSignal("");
  const connect = async (typed: Typed, form: HTMLFormElement): Promise<void> => {
    [busy.value, refusal.value] = [true, ""];
    try {
      await ask("POST", "discord", hostKey, { token: typed.text("token") });
      form.reset();
      reload();
    } catch (error) {
      refusal.value = (error as Error).message;
    }
    busy.value = false;
  };
  const disconnect = (): Promise<void> => attempt(() => ask("DELETE", "discord", hostKey).then(reload));
  const trouble = refusal.value || application?.trouble?.message;
  const works = application && !application.trouble;
  return (
    <ol class="steps">
      <li>
        <p>{words.make}</p>
        <a class="button" href={PORTAL} target="_blank" rel="noreferrer">
          {words.portal}
        </a>
      </li>
      <li>
        <Form onSubmit={connect}>
          <p role="status">
            {works
              ? `${words.connected(application.name)} ${application.address ? words.byAddress(application.address) : words.byGateway}`
              : words.paste}
          </p>
          <TextField name="token" label={application ? words.newToken : words.token} required />
          {trouble && (
            <p class="warning" role="alert">
              {trouble}
            </p>
          )}
          <p class="row">
            <button type="submit" class={works ? undefined : "primary"}>
              {busy.value ? words.connecting : words.connect}
            </button>
            {application && (
              <button type="button" class="danger" onClick={disconnect}>
                {words.disconnect}
              </button>
            )}
          </p>
        </Form>
      </li>
      <li>
        <p>{words.add}</p>
        {works && (
          <a class="button primary" href={application.install} target="_blank" rel="noreferrer">
            {words.install}
          </a>
        )}
      </li>
      <li>
        <p>{words.tie}</p>
      </li>
    </ol>
  );
}
