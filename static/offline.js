// Has the service worker keep the site for use offline. The one-file edition has none.

import { one } from "./dom.js";

export function keepOffline() {
  if (!("serviceWorker" in navigator) || !document.querySelector("link[rel=manifest]")) return;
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
