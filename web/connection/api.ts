import type { Failure } from "../../src/protocol/messages.ts";
import { language, say } from "../shell/preferences.ts";

/** The page's own address, which may have a sub-path. */
export function here(): string {
  return new URL(".", location.href).href;
}

/** The server answered, and did nothing. After any other error, it may have done what was asked. */
export class ServerFailure extends Error {
  readonly code: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
  }
}

/** Calls the server. A failure, or silence, becomes an error in the reader's language. */
export async function request(method: string, path: string, secret: string, body?: Blob | object): Promise<Response> {
  const response = await fetch(`${here()}api/${path}`, {
    method,
    headers: {
      authorization: `Bearer ${secret}`,
      "accept-language": language.value,
      "content-type": "application/json",
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => undefined);
  if (response?.ok) return response;
  const failure: Failure | undefined = await response?.json().catch(() => undefined);
  throw failure?.message ? new ServerFailure(failure) : new Error(say().common.unreachable);
}

export async function ask<T>(method: string, path: string, secret: string, body?: Blob | object): Promise<T> {
  return (await request(method, path, secret, body)).json();
}

/** The answer, or null if the server says that the secret does not open this. */
export async function unlessDenied<T>(answer: Promise<T>): Promise<T | null> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof ServerFailure && ["unauthorized", "forbidden"].includes(error.code)) return null;
    throw error;
  }
}

export async function releaseSeat(table: string, character: string, token: string): Promise<void> {
  await request("DELETE", `tables/${table}/seats/${character}`, token);
}
