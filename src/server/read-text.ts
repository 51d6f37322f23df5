import type { Readable } from "node:stream";
import { tooBig } from "./failure.ts";

const decoder = new TextDecoder();

/** A stream's text, refused as soon as it passes the limit. The stream stays open, so that the refusal can be sent. */
export async function readText(stream: Readable, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooBig(limit);
    chunks.push(chunk);
  }
  return decoder.decode(Buffer.concat(chunks));
}
