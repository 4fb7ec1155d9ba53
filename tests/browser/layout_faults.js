// Lists what overflows, is cut, overlaps or is too small for a finger.
(mayScroll) => {
  const faults = [], root = document.documentElement, name = (e) => e.id || e.className || e.tagName;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.push(`scrolls by ${root.scrollHeight - innerHeight}`);
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#screen");
  const shown = (e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("[inert], svg, option");
  const all = [...top.querySelectorAll("*")].filter(shown), box = (e) => e.getBoundingClientRect();
  for (const e of all) {
    const b = box(e), style = getComputedStyle(e);
    if (b.width && (b.left < -1 || b.right > innerWidth + 1)) faults.push(`${name(e)} is off screen`);
    if (!mayScroll && top.id == "screen" && b.bottom > innerHeight + 1) faults.push(`${name(e)} is below`);
    const words = [...e.childNodes].some((n) => n.nodeType == 3) && e.clientWidth;
    if (words && e.scrollWidth > e.clientWidth + 1 && (!mayScroll || style.textOverflow != "ellipsis"))
      faults.push(`${name(e)} cuts "${e.textContent}"`);
    if (e.matches("button:not(.card), input, select, a") && Math.min(b.width, b.height) < 43.5)
      faults.push(`${name(e)} is too small`);
  }
  const parts = all.filter((e) => e.matches(
    ".seat .avatar, .count, .plate, .play[data-depth='0'], .note, .tags, .discard, .heading, .history, .prompt, .dock .button"));
  for (const a of parts) for (const b of parts) {
    const p = box(a), q = box(b), apart = a.closest(".seat") != b.closest(".seat") || !a.closest(".seat");
    const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
    const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
    if (a != b && apart && across > 2 && down > 2) faults.push(`${name(a)} overlaps ${name(b)}`);
  }
  return faults;
}
