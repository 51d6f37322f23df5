import type { APIInteraction, APIInteractionResponse } from "discord-api-types/v10";
import { PRIVATE } from "../channel/discord.ts";
import { readInteraction } from "./interaction.ts";

const [PRESS, COMPLETION] = [3, 4] as const;
const [REPLY, LATE_REPLY, LATE_UPDATE, UPDATE, CHOICES] = [4, 5, 6, 7, 8] as const;

type Call = (method: string, path: string, body?: object) => Promise<unknown>;

/** What stands in for an answer that is late. It is private, since the answer may be. */
export function deferral({ type }: APIInteraction): APIInteractionResponse {
  if (type === COMPLETION) return { type: CHOICES, data: { choices: [] } };
  return type === PRESS ? { type: LATE_UPDATE } : { type: LATE_REPLY, data: { flags: PRIVATE } };
}

/** Sends the answer that a deferral stood in for. A command's stays private, so the channel posts what it tells of play. */
export async function followUp(call: Call, interaction: APIInteraction, answer: APIInteractionResponse): Promise<void> {
  if (answer.type !== REPLY && answer.type !== UPDATE) return;
  const { flags: _, ...shown } = answer.data ?? {};
  if (interaction.type === PRESS && answer.type === REPLY) {
    await call("POST", `/webhooks/${interaction.application_id}/${interaction.token}`, answer.data);
  } else await call("PATCH", readInteraction(interaction).replyPath, shown);
}
