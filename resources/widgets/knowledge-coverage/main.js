const MOST_MODULES = 200;

const byId = (id) => document.getElementById(id);

function line(module, longest) {
  const item = byId("module").content.firstElementChild.cloneNode(true);
  const count = module.recipes.length;
  item.classList.toggle("covered", count > 0);
  item.classList.toggle("gap", module.is_gap);
  item.title = `${module.id}: ${module.lines} lines, ${module.general_recipes.length} project-wide Recipes`;
  item.querySelector(".name").textContent = module.name;
  item.querySelector(".recipes").textContent = `${count || "no"} Recipe${count === 1 ? "" : "s"}`;
  item.querySelector(".size").style.width = `${(100 * module.lines) / longest}%`;
  return item;
}

async function draw() {
  const modules = (await stillroom.call("map.modules")).filter((module) => module.is_product);
  if (!modules.length) {
    byId("note").textContent = "The map has no modules yet.";
    return;
  }
  modules.sort((one, other) => other.is_gap - one.is_gap || other.lines - one.lines);
  const covered = modules.filter((module) => module.recipes.length).length;
  const longest = Math.max(1, ...modules.map((module) => module.lines));
  byId("count").textContent = `${covered} of ${modules.length} modules`;
  byId("note").textContent = "have a Recipe of their own. Bars show size.";
  byId("modules").append(...modules.slice(0, MOST_MODULES).map((module) => line(module, longest)));
}

draw().catch((error) => {
  byId("note").textContent = error.message;
});
