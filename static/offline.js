// Has the service worker keep the site for use offline. The one-file edition has none.

import { one } from "./dom.js";

// In a sandboxed frame, which has no origin, even to look at the service worker is an error.
const isHosted =
  origin !== "null" && "serviceWorker" in navigator && document.querySelector("link[rel=manifest]");

export const isKeptOffline = () => Boolean(isHosted && navigator.serviceWorker.controller);

/** @param {string} url A file that has been used. It is kept, with any that have been lost. */
export function keepForOffline(url) {
  if (isHosted) navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(url));
}

export function startServiceWorker() {
  if (!isHosted) return;
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) {
    serviceWorker.addEventListener("controllerchange", () => {
      one("#update").hidden = false;
    });
    one("#update").addEventListener("click", () => location.reload());
  }
  // Without it the site still works, so a failure is nothing to report.
  serviceWorker
    .register("service-worker.js")
    .then((it) => it?.update())
    .catch(() => {});
}
