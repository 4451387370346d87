// Runs before the first paint, and even from file://, where modules do not load.

{
  const body = document.body;
  body.dataset.state = "loading";

  // The poster shows the default maze, which is not the one that a link asks for.
  if (location.hash.length > 1 && location.hash.slice(1) !== body.dataset.posterLink) {
    body.classList.add("no-poster");
  }

  /** @param {string} text */
  const explain = (text) => {
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.textContent = text;
    document.getElementById("failure")?.prepend(message);
    body.dataset.state = "failed";
  };

  addEventListener("DOMContentLoaded", () => {
    if (body.dataset.started) return;
    if (location.protocol === "file:" && document.querySelector("script[src]")) {
      explain(
        "This page needs a web server. Run ./build.sh serve and open the address that it prints.",
      );
    } else {
      explain("The page’s script did not load. Check your connection and reload the page.");
    }
  });
}
