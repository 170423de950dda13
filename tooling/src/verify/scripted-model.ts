import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Driver, Reply, Request } from "../model/driver.ts";
import { isObject, type JsonObject } from "../model/json.ts";

/** A request that is held open until the scenario makes its move. */
export interface Pending {
  request: Request;
  answer(reply: Reply): void;
}

interface ScriptedModel {
  url: string;
  close(): void;
}

function serverSentEvent(event: JsonObject | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  const name = typeof event.type === "string" ? `event: ${event.type}\n` : "";
  return `${name}data: ${JSON.stringify(event)}\n\n`;
}

/** Serves a host's model API on loopback, and hands each request of the conversation to `onRequest`. */
export async function serveModel(
  driver: Driver,
  onRequest: (pending: Pending) => void,
): Promise<ScriptedModel> {
  let replies = 0;

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await json(incoming);
    const path = (incoming.url ?? "").replace(/\?.*/, "");
    const request = isObject(body) ? driver.api.read(path, body) : undefined;
    if (!request) throw new Error("not a request to the model");

    function answer(reply: Reply): void {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(driver.api.events(reply, String(++replies)).map(serverSentEvent).join(""));
    }
    const aside = driver.aside?.(request);
    if (aside) answer(aside);
    else onRequest({ request, answer });
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch(() => response.writeHead(404).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
