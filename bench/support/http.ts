import type { ServerProcess } from "./process.ts";

/** A GET, or with a body a POST, to our API. Anything but success stops the run. */
export async function request(server: ServerProcess, path: string, secret: string, body?: object): Promise<Response> {
  const response = await fetch(`${server.url}/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response;
}

export async function ask<T>(server: ServerProcess, path: string, secret: string, body?: object): Promise<T> {
  const answer = await (await request(server, path, secret, body)).json();
  if (answer.ok === false) throw new Error(`${path}: ${answer.message}`);
  return answer;
}
