const byId = (id) => document.getElementById(id);

function entry(decision) {
  const item = byId("decision").content.firstElementChild.cloneNode(true);
  const isReplaced = decision.state === "superseded";
  const about = [
    new Date(decision.at).toLocaleDateString(undefined, { dateStyle: "medium" }),
    decision.unreviewed && "unreviewed",
    isReplaced && "replaced",
  ];
  item.classList.toggle("replaced", isReplaced);
  item.querySelector(".about").textContent = about.filter(Boolean).join(" · ");
  item.querySelector(".text").textContent = decision.text;
  return item;
}

async function draw() {
  const decisions = await stillroom.call("memory.list", { kind: "decision" });
  byId("note").textContent = decisions.length
    ? ""
    : "No decisions yet. Add one under Memory, or ask your agent to remember one.";
  byId("decisions").append(...decisions.map(entry));
}

draw().catch((error) => {
  byId("note").textContent = error.message;
});
