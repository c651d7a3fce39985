const MOST_RUNS = 30;

const byId = (id) => document.getElementById(id);
const day = (at) => new Date(at).toLocaleDateString(undefined, { month: "short", day: "numeric" });

function bar(run, highest) {
  const column = document.createElement("div");
  column.className = "run";
  column.title = `${day(run.at)}: ${run.violations} new, ${run.baselined} in the baseline`;
  for (const kind of ["violations", "baselined"]) {
    const part = column.appendChild(document.createElement("div"));
    part.className = kind;
    part.style.height = `${(100 * run[kind]) / highest}%`;
  }
  return column;
}

async function draw() {
  const runs = (await stillroom.call("guard.runs")).slice(0, MOST_RUNS).reverse();
  if (!runs.length) {
    byId("note").textContent = "Guard has not run yet. Open the Guard page to run it.";
    return;
  }
  const [first, last] = [runs[0], runs.at(-1)];
  const change = last.violations - first.violations;
  byId("count").textContent = `${last.violations} violation${last.violations === 1 ? "" : "s"}`;
  if (change) {
    byId("change").className = change > 0 ? "worse" : "better";
    byId("change").textContent = `${change > 0 ? "▲" : "▼"} ${Math.abs(change)} in ${runs.length} runs`;
  }
  byId("note").textContent = `${last.baselined} in the baseline, ${last.uncertain} uncertain`;
  const highest = Math.max(1, ...runs.map((run) => run.violations + run.baselined));
  byId("chart").append(...runs.map((run) => bar(run, highest)));
  byId("dates").textContent = [...new Set([day(first.at), day(last.at)])].join(" to ");
}

draw().catch((error) => {
  byId("note").textContent = error.message;
});
