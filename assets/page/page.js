const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
// The keys step through the game that was last pointed at or clicked.
let stepInUse;

for (const section of document.querySelectorAll("section")) {
  const viewer = section.querySelector(".viewer");
  const places = [...section.querySelectorAll("[data-place]")];
  const place = (number) => places.find((it) => it.dataset.place === number);
  const steps = {
    first: () => places[0],
    previous: (from) => place(from.dataset.previous),
    next: (from) => place(from.dataset.next),
    last: (from) => (from.dataset.next ? steps.last(steps.next(from)) : from),
  };
  let shown = places[0];

  const show = (wanted) => {
    if (!wanted) return;
    shown.removeAttribute("aria-current");
    shown = wanted;
    shown.setAttribute("aria-current", "step");
    viewer.querySelector("use").setAttribute("href", "#b" + shown.dataset.place);
    viewer.querySelector("p").textContent = shown.dataset.state;
    shown.scrollIntoView({ block: "nearest" });
  };
  const step = (name) => show(steps[name](shown));

  for (const it of places) it.addEventListener("click", () => show(it));
  for (const button of viewer.querySelectorAll("button")) {
    button.addEventListener("click", () => step(button.dataset.step));
  }
  for (const event of ["pointerenter", "click", "focusin"]) section.addEventListener(event, () => (stepInUse = step));
  stepInUse ??= step;
  viewer.hidden = false;
}

document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || !stepInUse) return;
  event.preventDefault();
  stepInUse(keys[event.key]);
});
