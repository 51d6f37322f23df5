import type { APIInteraction } from "discord-api-types/v10";
import { type Language, languageOf } from "../../i18n/language.ts";

/** What the table needs of an interaction. */
export interface Asked {
  readonly id: string;
  /** Empty outside a server's channel, where no table is tied. */
  readonly channel: string;
  readonly user: string;
  readonly userName: string;
  readonly language: Language;
  /** Where Discord keeps the answer. */
  readonly replyPath: string;
  readonly command?: string;
  readonly options: Readonly<Record<string, string | undefined>>;
  /** The option that is being typed, when Discord asks how to complete it. */
  readonly typing?: string;
  /** The `custom_id` of the button that was pressed. */
  readonly button?: string;
}

export function readInteraction(interaction: APIInteraction): Asked {
  const { id, member, channel, channel_id, data } = interaction;
  const options = (data && "options" in data && data.options) || [];
  return {
    id,
    channel: (member && (channel?.id ?? channel_id)) ?? "",
    user: member?.user.id ?? "",
    userName: member?.user.username ?? "",
    language: languageOf(["locale" in interaction ? interaction.locale : undefined]),
    replyPath: `/webhooks/${interaction.application_id}/${interaction.token}/messages/@original`,
    command: data && "name" in data ? data.name : undefined,
    options: Object.fromEntries(
      options.map((option) => [option.name, ("value" in option && String(option.value).trim()) || undefined]),
    ),
    typing: options.find((option) => "focused" in option && option.focused)?.name,
    button: data && "custom_id" in data ? data.custom_id : undefined,
  };
}
