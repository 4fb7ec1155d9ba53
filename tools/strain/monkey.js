// Uses one of the controls that a finger could reach, favouring those that move the game on.
([pick, value]) => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const reachable = (e) => e.checkVisibility({visibilityProperty: true}) && !e.disabled && !e.closest("[inert]");
  const controls = [...top.querySelectorAll("button, input:not([type=file]), select, textarea, summary")].filter(reachable);
  const onward = controls.filter((e) => e.matches("#play, #pass, #next, #reveal, #continue, #hint, #close, .card[aria-disabled=false]"));
  const pool = value < 0.55 && onward.length ? onward : controls;
  const control = pool[Math.floor(pick * pool.length)];
  if (!control) return null;
  control.focus();
  if (control.matches("select")) control.selectedIndex = Math.floor(value * control.length);
  else if (control.matches("[type=range]")) control.value = value * control.max;
  else if (control.matches("input:not([type]), textarea"))
    control.value = ["", "2", "0", "<b>Zoé</b>", "President deal 1", "9".repeat(40)][Math.floor(value * 6)];
  else return control.click(), control.id || control.className;
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, {bubbles: true}));
  return control.id;
}
