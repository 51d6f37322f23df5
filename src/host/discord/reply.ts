import type { APIInteractionResponse } from "discord-api-types/v10";
import { messageOf, POST_LENGTH, type Post, PRIVATE } from "../channel/discord.ts";
import { plainMarkdown } from "../log-file.ts";
import { cut } from "../wording.ts";

export type Answer = APIInteractionResponse;

function postOf(said: Post | string): Post {
  return typeof said === "string" ? { content: cut(said, POST_LENGTH), users: [] } : { ...said, users: [] };
}

export function inPublic(said: Post | string): Answer {
  return { type: 4, data: messageOf(postOf(said)) };
}

export function inPrivate(said: Post | string): Answer {
  return { type: 4, data: messageOf(postOf(said), PRIVATE) };
}

/** Redraws the message whose button was pressed. */
export function inPlace(post: Post): Answer {
  return { type: 7, data: { ...messageOf(postOf(post)), flags: undefined } };
}

export function completions(choices: readonly { name: string; value: string }[]): Answer {
  return {
    type: 8,
    data: { choices: choices.slice(0, 25).map(({ name, value }) => ({ name: cut(name, 100), value })) },
  };
}

/** Carries a refusal's sentence up to the answer. */
export class Declined extends Error {}

export function decline(sentence: string): never {
  throw new Declined(plainMarkdown(sentence));
}
