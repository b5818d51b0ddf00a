const places = [...document.querySelectorAll("[data-place]")];
const place = (number) => places.find((it) => it.dataset.place === number);
const steps = {
  first: () => place("0"),
  previous: (from) => place(from.dataset.previous),
  next: (from) => place(from.dataset.next),
  last: (from) => (from.dataset.next ? steps.last(steps.next(from)) : from),
};
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
let shown = place("0");

function show(wanted) {
  if (!wanted) return;
  shown.removeAttribute("aria-current");
  shown = wanted;
  shown.setAttribute("aria-current", "step");
  document.getElementById("board").setAttribute("href", "#b" + shown.dataset.place);
  document.getElementById("state").textContent = shown.dataset.state;
  shown.scrollIntoView({ block: "nearest" });
}

for (const it of places) it.addEventListener("click", () => show(it));
for (const [name, step] of Object.entries(steps)) {
  document.getElementById(name).addEventListener("click", () => show(step(shown)));
}
document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey) return;
  event.preventDefault();
  show(steps[keys[event.key]](shown));
});
document.getElementById("viewer").hidden = false;
