import { effect, signal } from "@preact/signals";
import { language } from "../shell/preferences.ts";

export const worksOffline = signal(false);
/** A newer version is stored. This page runs on as it is until it is next opened. */
export const updateReady = signal(false);

/** Makes the site installable, and has the worker store it for offline play. */
export function install(): void {
  effect(() => document.querySelector("link[rel=manifest]")?.setAttribute("href", `${language.value}.webmanifest`));
  // Plain HTTP has no service workers, and a browser that blocks site data refuses them. The page runs all the same.
  register().catch(() => undefined);
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  const address = new URL("worker.js", location.href).href;
  // A copy of the site in a parent folder may hold this page until its own worker takes over.
  const isOurs = (): boolean => workers.controller?.scriptURL === address;
  worksOffline.value = isOurs();
  workers.addEventListener("controllerchange", () => {
    updateReady.value = worksOffline.value && isOurs();
    worksOffline.value = isOurs();
  });
  const registration = await workers.register(address);
  if (registration.active?.state === "activated") worksOffline.value = true;
  // An installed app can go weeks without loading its page, which is when a browser looks for updates.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}
