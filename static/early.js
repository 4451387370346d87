// Runs before the first paint, and even from file://, where modules do not load, and in old browsers.

{
  const body = document.body;
  body.dataset.state = "loading";

  // The poster shows the default maze, which is not the one that a link asks for.
  if (location.hash.length > 1 && location.hash.slice(1) !== body.dataset.posterLink) {
    body.classList.add("no-poster");
  }

  // On a plain visit the poster plays, until it ends or the visitor does anything.
  if (!location.hash && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const stop = () => body.classList.remove("poster-plays");
    body.classList.add("poster-plays");
    for (const name of "pointerdown click keydown input wheel drop popstate beforeprint".split(
      " ",
    )) {
      addEventListener(name, stop, { capture: true, once: true, passive: true });
    }
    addEventListener(
      "animationend",
      ({ target }) => target === document.querySelector("#poster .floors") && stop(),
    );
  }

  /** @param {string} text */
  const explain = (text) => {
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.textContent = text;
    document.getElementById("failure")?.prepend(message);
    body.dataset.state = "failed";
  };

  // A browser that lacks either of these cannot run the page.
  if (!(window.DecompressionStream && CSS.supports("selector(:has(a))"))) body.dataset.tooOld = "1";

  const cause = () => {
    if (body.dataset.tooOld) {
      return "This browser is too old. Union Maze needs Chrome 112, Firefox 121, Safari 16.4 or later.";
    }
    if (body.dataset.started) return "";
    const isOneFile = !document.querySelector("script[src]");
    if (location.protocol === "file:" && !isOneFile) {
      return "This page needs a web server. Run ./build.sh serve and open the address that it prints.";
    }
    if (origin === "null" && !isOneFile) {
      return "In a sandboxed frame this page needs a host that allows other origins (CORS), and a browser other than Safari. Embed unionmaze.html instead.";
    }
    return "The page’s script did not load. Check your connection and reload the page.";
  };

  addEventListener("DOMContentLoaded", () => cause() && explain(cause()));
}
