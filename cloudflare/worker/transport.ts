import { Buffer } from "node:buffer";
import type { ExportedText } from "../../src/host/export.ts";
import { HostFailure, tooBig } from "../../src/host/failure.ts";
import type { ExportedFile, Transport } from "../../src/host/http/route.ts";

export function addressOf(request: Request): string {
  return request.headers.get("CF-Connecting-IP") ?? "";
}

/** A body's chunks. It fails with `tooBig` as soon as they pass the limit. */
export async function* chunksOf(body: ReadableStream<Uint8Array> | null, limit: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    // A caller who hangs up in the middle of a body is no fault of the host's.
    throw new HostFailure("invalid-command");
  }
  if (size > limit) throw tooBig(limit);
}

/** Reads what is left of a body. Otherwise workerd drops the connection, and the caller never gets the refusal. */
export async function discard(body: ReadableStream | null): Promise<void> {
  if (body && !body.locked) await body.pipeTo(new WritableStream()).catch(() => undefined);
}

/** The half of a transport that is the same in every object. */
export function readerOf(request: Request): Pick<Transport, "address" | "text"> {
  return {
    address: addressOf(request),
    async text(limit) {
      const chunks: Uint8Array[] = [];
      for await (const chunk of chunksOf(request.body, limit)) chunks.push(chunk);
      return new TextDecoder().decode(Buffer.concat(chunks));
    },
  };
}

/** A file that is read from storage only as fast as the caller takes it. */
export function fileOf({ bytes, pieces }: ExportedText): ExportedFile {
  const unsent = pieces[Symbol.iterator]();
  const content = new ReadableStream({
    pull(controller) {
      const { done, value } = unsent.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(value));
    },
  });
  return { bytes, content: content.pipeThrough(new FixedLengthStream(bytes)) };
}
