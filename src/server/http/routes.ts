import { HOST_ROUTES } from "./host-routes.ts";
import { PLAY_ROUTES } from "./play-routes.ts";
import { type Route, serverRoute } from "./route.ts";
import { SEAT_ROUTES } from "./seat-routes.ts";

export const ROUTES: readonly Route[] = [
  serverRoute({
    id: "getHealth",
    method: "get",
    path: "/health",
    summary: "Check that the server is up and can read its database",
    roles: [],
    answer: "Done",
    handle: ({ services }) => ({ ok: services.store.setting("hostKey") !== undefined }),
  }),
  serverRoute({
    id: "getOpenApi",
    method: "get",
    path: "/openapi.json",
    summary: "Read this description",
    roles: [],
    answer: "OpenApi",
    handle: async () => (await import("./openapi.ts")).describeApi(ROUTES),
  }),
  ...HOST_ROUTES,
  ...SEAT_ROUTES,
  ...PLAY_ROUTES,
];
