// Shows why the game cannot go on. The messages are already in the page, in every language.

const HOPELESS = ["file", "wasm"];
const byId = (id) => document.getElementById(id);

export function fail(kind, details = "") {
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "failed";
  if (byId("dialog").open) byId("dialog").close();
  for (const message of document.querySelectorAll("[data-failure]")) {
    message.hidden = message.dataset.failure !== kind;
  }
  byId("failure-details").textContent = `${details}\n${BUILD.version} ${navigator.userAgent}`;
  byId("failure-more").hidden = byId("copy-details").hidden = !details;
  byId("retry").hidden = HOPELESS.includes(kind);
  byId("failure").hidden = false;
  byId("retry").focus();
}

export function offerRecovery() {
  byId("retry").onclick = () => location.reload();
  byId("copy-details").onclick = async () => {
    const [copy, copied] = byId("copy-details").children;
    try {
      await navigator.clipboard.writeText(byId("failure-details").textContent);
      [copy.hidden, copied.hidden] = [true, false];
    } catch {
      byId("failure-more").open = true;
      getSelection().selectAllChildren(byId("failure-details"));
    }
  };
}
